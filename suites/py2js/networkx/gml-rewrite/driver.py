import sys

import networkx as nx

try:
    graph = nx.parse_gml(sys.stdin.read())
except nx.NetworkXError as error:
    print(f"error: {error}")
else:
    print(graph.number_of_nodes(), "nodes,", graph.number_of_edges(), "edges")
    print("\n".join(nx.generate_gml(graph)))
