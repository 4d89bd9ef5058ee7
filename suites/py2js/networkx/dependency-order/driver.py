import sys

import networkx as nx

graph = nx.DiGraph()
for arg in sys.argv[1:]:
    if len(arg) == 1:
        graph.add_node(arg)
    else:
        graph.add_edge(arg[0], arg[1], weight=int(arg[2:]))

if not nx.is_directed_acyclic_graph(graph):
    print("cycle:", *(u + v for u, v in nx.find_cycle(graph)))
    print("components:", *sorted("".join(sorted(part)) for part in nx.strongly_connected_components(graph)))
else:
    print("generations:", *map("".join, nx.topological_generations(graph)))
    print("alphabetical:", *nx.lexicographical_topological_sort(graph))
    print("longest:", nx.dag_longest_path_length(graph), *nx.dag_longest_path(graph))
    print("reduction:", *sorted(u + v for u, v in nx.transitive_reduction(graph).edges))
    print("closure:", nx.transitive_closure_dag(graph).number_of_edges())
