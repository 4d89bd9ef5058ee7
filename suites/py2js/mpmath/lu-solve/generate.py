# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["24"], "stdin": "1 2 5\n4 2 8\n"},
    {"args": ["20"], "stdin": "3 1/3 1\n-7 0.1 2\n"},
    {"args": ["30"], "stdin": "0 2 1 1\n1 1 1 0\n10 1 30 -2\n"},
    {"args": ["53"], "stdin": "1 2 3\n2 4 5\n"},
]


def entry(rng: random.Random, whole: bool) -> str:
    if whole or rng.random() < 0.5:
        return str(rng.randint(-9, 9))
    return rng.choice([f"{rng.randint(-20, 20)}/{rng.randint(1, 13)}", str(rng.randint(-999, 999) / 100)])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "0 0 1\n0 0 1\n",
        "0 1 1\n0 2 1\n",
        "1 1 0\n1 -1 0\n",
        "1 2 3 1\n4 5 6 1\n7 8 9 1\n",
        "1 1 1\n1 1.0000001 2\n",
    ]:
        yield {"args": ["24"], "stdin": text}
    while True:
        size, whole = rng.randint(2, 5), rng.random() < 0.4
        rows = [[entry(rng, whole) for _ in range(size + 1)] for _ in range(size)]
        if rng.random() < 0.08:
            rows[-1] = rows[0]
        yield {
            "args": [str(rng.choice([24, 53, rng.randint(20, 120)]))],
            "stdin": "".join(" ".join(row) + "\n" for row in rows),
        }
