# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import run

VISIBLE = [
    {"args": ["1", "L", "a:FITS IN ONE"]},
    {"args": ["1", "M", "b:this needs two symbols"]},
    {"args": ["1", "H", "n:0123456789012", "a:AB", "b:c"]},
    {"args": ["2", "Q", "n:12", "a:lower"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for level, size in (("L", 15), ("L", 16), ("H", 80), ("H", 81)):
        yield {"args": ["1", level, "b:" + "x" * size]}
    while True:
        version = rng.choice([1, 1, 2, 2, 3, 4])
        segments = [f"{mode}:{run(rng, mode, 10 + 14 * version)}" for mode in rng.choices("nab", k=rng.randint(1, 5))]
        if rng.random() < 0.1:
            segments.insert(rng.randint(0, len(segments)), rng.choice(["n:1.5", "a:Ab", "b:", "a:#"]))
        yield {"args": [str(version), rng.choice("LMQH"), *segments]}
