# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import iv, key

KEY = "2b7e151628aed2a6abf7158809cf4f3c"
IV = "000102030405060708090a0b0c0d0e0f"

VISIBLE = [
    {"args": [KEY, IV, "1", "e:6bc1bee22e409f96"]},
    {"args": [KEY, IV, "16", "d:3b3fd92eb72dad20333449f8e83cfb4a"]},
    {"args": [KEY, IV, "3", "e:010203040506", "d:070809"]},
    {"args": [KEY, IV, "4", "e:0102", "e:01020304"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [KEY, IV, "0", "e:", "e:00ff"]}
    yield {"args": ["00", "00", "1", "e:00"]}
    yield {"args": [KEY, IV, "2", "d:00", "d:0000"]}
    while True:
        segment = rng.choice([1, 8, 16, rng.randint(1, 16), rng.randint(1, 16)])
        steps = []
        for _ in range(rng.randint(1, 3)):
            size = segment * rng.randint(1, max(2, 20 // segment)) + (rng.random() < 0.05)
            steps.append(f"{rng.choice('ed')}:{rng.randbytes(size).hex()}")
        yield {"args": [key(rng, 0.02).hex(), iv(rng, 0.02).hex(), str(segment), *steps]}
