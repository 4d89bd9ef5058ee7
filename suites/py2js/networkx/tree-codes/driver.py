import sys

import networkx as nx

form, *words = sys.argv[1:]
try:
    if form == "prufer":
        graph = nx.from_prufer_sequence([int(word) for word in words])
    else:
        graph = nx.from_graph6_bytes(words[0].encode())
    print(f"{len(graph)} nodes:", *(f"{u}-{v}" for u, v in sorted(sorted(edge) for edge in graph.edges)))
    print("graph6:", nx.to_graph6_bytes(graph, header=False).decode(), end="")
    print("prufer:", *nx.to_prufer_sequence(graph))
except (nx.NetworkXException, ValueError) as error:
    print(f"error: {type(error).__name__}")
