# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import SECONDS, moment, rule

VISIBLE = [
    {"args": ["2025-03-01 08:00:00", *rest]}
    for rest in [
        ["10 minutes", "90"],
        ["1 friday 17:00", "600000", "weekly"],
        ["2 hours :15", "5", "7", "it's", "to=ops"],
        ["3 day", "0"],
    ]
]
VALUES = ["7", "042", "0", "ops", "it's", 'say "hi"', "a\\b", "-3", "", "'\""]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        words = [rng.choice(["", "", "to=", "n=", "mode="]) + rng.choice(VALUES) for _ in range(rng.randint(0, 4))]
        text = f"{rng.randint(2, 9)} {rng.choice(list(SECONDS))[:-1]}" if rng.random() < 0.12 else rule(rng)
        yield {"args": [moment(rng), text, str(rng.randrange(10 ** rng.randint(1, 6))), *words]}
