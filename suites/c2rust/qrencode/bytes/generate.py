# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case

VISIBLE = [
    {"args": ["L", "0"], "stdin": "hello"},
    {"args": ["Q", "1"], "stdin": "https://example.org/a/rather/long/path?with=a&query"},
    {"args": ["M", "7"], "stdin": "version bits"},
    {"args": ["H", "41"], "stdin": "x"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for level, size in (("L", 0), ("L", 17), ("L", 18), ("H", 98), ("H", 99), ("H", 119)):
        yield case([level, 0], rng.randbytes(size))
    yield case(["L", 0], bytes(53))
    while True:
        level = rng.choice("LMQH")
        version = rng.choice([-1, 41, 99]) if rng.random() < 0.1 else rng.choice([0, 0, rng.randint(1, 10)])
        longest = {"L": 200, "M": 200, "Q": 151, "H": 119}[level]
        yield case([level, version], rng.randbytes(rng.randint(1, rng.choice([20, 60, longest]))))
