# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import text

VISIBLE = [
    {"args": ["secret", "00ff", "hex:40"]},
    {"args": ["secret", "00ff", "hex:4", "read:3", "state", "hex:33"]},
    {"args": ["secret", "00ff", "hex:20", "hex:-2", "hex:4"]},
    {"args": ["secret", "", "read:2", "close", "state", "hex:1"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["", "", "hex:-1", "read:0", "hex:32", "read:-5", "hex:1"]}
    yield {"args": ["a", "01", "hex:30", "hex:-9", "hex:2", "hex:1"]}
    yield {"args": ["a", "01", "close", "close", "read:0", "state"]}
    while True:
        steps = []
        for _ in range(rng.randint(2, 6)):
            count = rng.choice([rng.randint(1, 12), rng.randint(1, 70), 32, rng.randint(-12, 0)])
            steps.append(f"{rng.choice(['read', 'hex', 'hex'])}:{count}")
        for extra, chance in [("close", 0.16), ("state", 0.4)]:
            if rng.random() < chance:
                steps.insert(rng.randint(1, len(steps)), extra)
        yield {"args": [text(rng), rng.randbytes(rng.randint(0, 16)).hex(), *steps]}
