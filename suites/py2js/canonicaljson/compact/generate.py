# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": [], "stdin": s}
    for s in ['{"b": 1, "a": [true, null]}', '{"😀":1,"ｚ":2,"9":3,"10":4}', r'["\u00e9\/\u0001\n"]', "[1, NaN]"]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [], "stdin": document(rng, 3)}
