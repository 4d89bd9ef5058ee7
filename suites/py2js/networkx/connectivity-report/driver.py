import sys
from typing import Any

import networkx as nx


def show(label: str, values: dict[str, object]) -> None:
    print(f"{label}:", *(f"{node}={value}" for node, value in sorted(values.items())))


def groups(label: str, found: Any) -> None:
    print(f"{label}:", *sorted("".join(sorted(group)) for group in found))


graph = nx.Graph()
for walk in sys.argv[1:]:
    nx.add_path(graph, walk)

groups("components", nx.connected_components(graph))
groups("cut nodes", nx.articulation_points(graph))
groups("bridges", nx.bridges(graph))
groups("blocks", nx.biconnected_components(graph))
groups("cliques", nx.find_cliques(graph))
show("triangles", nx.triangles(graph))
show("cores", nx.core_number(graph))
show("colours", nx.greedy_color(graph, strategy="largest_first"))
try:
    show("eccentricity", nx.eccentricity(graph))
    groups("centre", nx.center(graph))
except nx.NetworkXError:
    print("error: not connected")
