# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import networkx as nx

VISIBLE = [{"args": text.split()} for text in ["prufer 3 3 3 4", "graph6 >>graph6<<DhC", "graph6 Bw", "prufer 0 4"]]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["prufer", "graph6 ?", "graph6 @", "graph6 A~", "graph6 C!", "graph6 Dh"]:
        yield {"args": text.split()}
    while True:
        size = rng.randint(63, 66) if rng.random() < 0.07 else rng.randint(3, 16)
        code = [rng.randrange(size) for _ in range(size - 2)]
        if rng.random() < 0.5:
            if rng.random() < 0.06:
                code[-1] = rng.choice([-1, size])
            yield {"args": ["prufer", *map(str, code)]}
            continue
        graph = nx.from_prufer_sequence(code)
        if rng.random() < 0.1:
            graph.add_edge(*rng.sample(range(size), 2))
        text = nx.to_graph6_bytes(graph, header=rng.random() < 0.2).decode().strip()
        yield {"args": ["graph6", text + ("?" if rng.random() < 0.05 else "")]}
