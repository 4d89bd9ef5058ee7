# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import key

KEY = "2b7e151628aed2a6abf7158809cf4f3c"
WORDS = ["attack", "at", "dawn", "café", "-n", "0123456789abcdef", "Größe", "x", "the quick brown fox"]

VISIBLE = [
    {"args": [KEY, "default", "hello", " world, once again"]},
    {"args": [KEY, str(2**128 - 1), "0123456789abcdef", "", "é"]},
    {"args": [KEY + KEY, "-2", "negative start"]},
    {"args": [KEY[:10], "1", "short key"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [KEY, "0", ""]}
    yield {"args": [KEY, str(2**130 + 5), "a" * 48, "b"]}
    yield {"args": [KEY, "7", "fine", "5 €", "never reached"]}
    while True:
        start = rng.choice(["default", rng.getrandbits(128), 2 ** rng.choice([8, 32, 64, 128]) - rng.randint(1, 3), -3])
        messages = [" ".join(rng.choices(WORDS, k=rng.randint(0, 4))) for _ in range(rng.randint(1, 4))]
        if rng.random() < 0.08:
            messages[-1] += rng.choice("€語Ā")
        yield {"args": [key(rng).hex(), str(start), *messages]}
