# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import iterations, text

VISIBLE = [
    {"args": ["password", "salt", "20", "1"]},
    {"args": ["password", "salt", "32"]},
    {"args": ["pässword", "", "5", "2"]},
    {"args": ["password", "salt", "20", "0"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["", "", "20", "1"]}
    yield {"args": ["a", "b", "0", "3"]}
    for size in [51, 52, 64, 65]:
        yield {"args": ["p" * size, "s" * size, "21", "2"]}
    while True:
        rest = [] if rng.random() < 0.1 else [iterations(rng)]
        yield {"args": [text(rng), text(rng), str(rng.randint(1, 70)), *rest]}
