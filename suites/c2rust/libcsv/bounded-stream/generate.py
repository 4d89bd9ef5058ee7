# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from itertools import pairwise

from inputs import document

VISIBLE = [
    {"args": ["plain", "16", "100", "a,b", "c\nd,", "e"]},
    {"args": ["plain", "4", "100", '"say "', '"hi""" ', ",four,x\n"]},
    {"args": ["terminated", "8", "11", "", "ten  bytes,z\n"]},
    {"args": ["plain", "4", "6", "ab,much too long,c\n", "next\n"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["plain", "8", "8"]}
    yield {"args": ["terminated", "1", "20", "ab,c"]}
    yield {"args": ["plain", "64", "3", '"a"  ', ",b"]}
    while True:
        text = document(rng, 0.1).replace("é", "e")
        cuts = [0, *sorted(rng.randint(0, len(text)) for _ in range(rng.randint(0, 5))), len(text)]
        limit = rng.randint(2, 14) if rng.random() < 0.15 else rng.randint(24, 70)
        settings = [rng.choice(["plain", "terminated"]), str(rng.choice([1, 2, 3, 5, 8, 12, 64])), str(limit)]
        yield {"args": settings + [text[a:b] for a, b in pairwise(cuts)]}
