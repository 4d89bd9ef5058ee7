# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer, ratio

VISIBLE = [
    {"args": text.split()}
    for text in [
        "3.141592653589793 10 100 1000",
        "-355/113 1 50 113",
        "1/2 1 0",
        "0.333333333333333333333333 1000000000000",
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["-1/2 1", "3/2 1", "5/12 3", "1/4 2", "3/4 2", "-7/12 3", "0 1 -4"]:
        yield {"args": text.split()}
    while True:
        value = ratio(rng, 25) if rng.random() < 0.5 else f"{rng.randint(-9, 9)}.{integer(rng, 35)}"
        limits = [integer(rng, rng.choice([2, 5, 18])) + 1 for _ in range(rng.randint(2, 5))]
        if rng.random() < 0.12:
            limits.append(rng.randint(-5, 0))
        yield {"args": [value, *map(str, limits)]}
