# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import broken_label, label

VISIBLE = [
    {"args": ["strict", "bücher.Example"]},
    {"args": ["loose", "例え。рф."]},
    {"args": ["strict", "straße-7.ελλαδα.org"]},
    {"args": ["strict", "www.caFé.fr"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    longest = ".".join(["a" * 63] * 3 + ["b" * 61])
    for domain in ["", "a..b", "a" * 64, "é" + "a" * 57, longest + ".", longest + "b", "_" + longest + "b"]:
        yield {"args": ["loose", domain]}
    yield {"args": ["strict", "é。fr"]}
    while True:
        mode = rng.choice(["strict", "loose"])
        labels = [label(rng) for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.11:
            labels[rng.randrange(len(labels))] = broken_label(rng)
        dot = rng.choice("..。．｡") if mode == "loose" else "."
        yield {"args": [mode, dot.join(labels + rng.choice([[], ["com"], ["ORG"], ["De", ""]]))]}
