# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import seed

VISIBLE = [
    {"args": ["digest", "+abc", "digest", "canonical"]},
    {"args": ["seed=7", "+a stream in ", "+three", "+ uneven pieces", "digest"]},
    {"args": ["+prefix/", "save", "+one", "canonical", "restore", "+two", "canonical"]},
    {"args": ["+x", "finish", "digest"]},
]


def command(rng: random.Random) -> str:
    if rng.random() < 0.55:
        return "+" + "".join(rng.choices("abcdefghijklmnop XYZ0123+-é€", k=rng.randrange(rng.choice([5, 18, 45]))))
    if rng.random() < 0.04:
        return rng.choice(["reset", "Digest", "seed", "", "-x"])
    return rng.choice(["digest", "digest", "canonical", "save", "restore", f"seed={seed(rng, 32)}"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["+" + "a" * 15, "digest", "+a", "digest", "+a", "digest"]}
    yield {"args": ["seed=4294967295", "+", "canonical", "restore", "canonical"]}
    while True:
        yield {"args": [command(rng) for _ in range(rng.randint(4, 12))] + ["+" + str(rng.randrange(99)), "digest"]}
