# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import string
from collections.abc import Iterator

VISIBLE = [
    {"args": ["255", "10", "2", "16", "64"]},
    {"args": ["-deadBEEFdeadbeef0123456789", "16", "10", "36"]},
    {"args": ["Zz+/", "64", "10", "65", "62"]},
    {"args": ["129", "8", "10"]},
]
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase + "+/"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text, base in (("", 10), ("-", 2), ("-000", 7), ("+5", 10), ("+5", 63), ("a", 37), ("0", 1)):
        yield {"args": [text, str(base), "10"]}
    while True:
        base = rng.choice([2, 10, 16, 36, 37, 64, *rng.sample(range(2, 65), 4)])
        digits = rng.choices(DIGITS[:base], k=rng.randint(1, rng.choice([8, 40, 120])))
        if base <= 36:
            digits = [rng.choice([digit, digit.lower()]) for digit in digits]
        if rng.random() < 0.08:
            digits.insert(rng.randint(0, len(digits)), rng.choice(" _.-/z"))
        targets = [
            rng.randint(2, 64) if rng.random() < 0.98 else rng.choice([0, 1, 65]) for _ in range(rng.randint(1, 4))
        ]
        yield {"args": [rng.choice(["", "", "-"]) + "".join(digits), str(base), *map(str, targets)]}
