# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": text.split()} for text in ["8 0.1 3 * 1 -", "20 -1:2 ^2 2 + sqrt", "10 1:2 0:4 /", "10 -0.5:1 sqrt"]
]


def interval(rng: random.Random) -> str:
    scale = rng.choice([1, 10, 1000])
    low, high = sorted(rng.randint(-4 * scale, 9 * scale) / scale for _ in range(2))
    return f"{high:g}" if rng.random() < 0.45 else f"{low:g}:{high:g}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "0 -1:1 /",
        "0 0:1 /",
        "0 2:3 /",
        "-2:0 0:3 /",
        "1:2 -3:0 /",
        "-1:1 0:2 /",
        "-3:2 ^0 0 /",
        "-3:-2 -5:0 /",
    ]:
        yield {"args": ["6", *text.split()]}
    while True:
        words = [interval(rng)]
        for _ in range(rng.randint(2, 5)):
            if rng.random() < 0.6:
                words += [interval(rng), rng.choice("+-**/")]
            else:
                words += rng.choice(["neg", "abs", "sqrt", "abs sqrt", f"^{rng.randint(2, 5)}"]).split()
        yield {"args": [str(rng.choice([rng.randint(4, 16), 53, rng.randint(17, 100)])), *words]}
