import sys

import networkx as nx

kind, source, target, cutoff = sys.argv[1:5]
graph = nx.parse_edgelist(
    sys.stdin, create_using=nx.DiGraph if kind == "directed" else nx.Graph, data=[("weight", int)]
)
try:
    distances, paths = nx.single_source_dijkstra(graph, source, cutoff=None if cutoff == "none" else int(cutoff))
    for node, distance in distances.items():
        print(distance, *paths[node])
    print(
        "hops:",
        *(f"{node}={hops}" for node, hops in sorted(nx.single_source_shortest_path_length(graph, source).items())),
    )
    for path in sorted(nx.all_shortest_paths(graph, source, target, weight="weight")):
        print("best:", *path)
except nx.NetworkXException as error:
    print(f"error: {type(error).__name__}")
