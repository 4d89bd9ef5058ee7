# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import iterations, text

VISIBLE = [
    {"args": ["password", "salt", "1", "4", "4"]},
    {"args": ["password", "salt", "1", "4", "10"]},
    {"args": ["鍵", "", "25", "16", "20"]},
    {"args": ["password", "salt", "-1", "4", "4"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["", "", "1", "1", "300"]}
    yield {"args": ["a", "b", "2", "8", "0"]}
    while True:
        yield {"args": [text(rng), text(rng), iterations(rng), str(rng.randint(1, 24)), str(rng.randint(1, 48))]}
