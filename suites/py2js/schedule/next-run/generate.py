# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import moment, rule

VISIBLE = [
    {"args": ["2024-02-28 12:30:00", r]} for r in ["2 days 09:15", "1 wednesday 12:30", "1 hour :45", "2 monday"]
]
BAD = [
    "2 hour",
    "3 friday",
    "1 week 10:00",
    "5 seconds :10",
    "1 day 24:00",
    "1 day 9:30",
    "1 sunday :30",
    "2 hours 10:20:30",
    "1 minute 10:20",
    "1 hour :60",
    "2 day 99:00",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [moment(rng), rng.choice(BAD) if rng.random() < 0.16 else rule(rng)]}
