# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import SECONDS, moment, rule

VISIBLE = [
    {"args": ["2025-03-01 08:00:00", *rest]}
    for rest in [
        ["30 30 200", "1 minute,0,0"],
        ["idle idle 500", "3 minutes,70,0", "2 minutes :30,5,2"],
        ["all idle", "1 monday 09:00,60,1", "1 day,0,2"],
        ["5", "2 hour,0,0"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        units = list(SECONDS)
        base = rng.randrange(4)
        scale = SECONDS[units[base]]
        jobs = [
            f"{rule(rng, units[base + (rng.random() < 0.25)])},{rng.choice([0, 1, rng.randrange(2 * scale)])},{rng.randint(0, 3)}"
            for _ in range(rng.randint(2, 4))
        ]
        if rng.random() < 0.12:
            jobs.insert(rng.randrange(len(jobs)), f"2 {rng.choice(['day', 'minute', 'friday'])},0,0")
        steps = [
            rng.choice(["idle", "idle", "all", "0", *(str(rng.randrange(8 * scale)) for _ in range(4))])
            for _ in range(rng.randint(4, 8))
        ]
        yield {"args": [moment(rng), " ".join(steps), *jobs]}
