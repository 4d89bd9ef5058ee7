# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["0", "", "a"]},
    {"args": ["1", "four"]},
    {"args": ["826366246", "eight ch"]},
    {"args": ["18446744073709551615", "a key of nineteen b"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        lengths = [rng.choice([4, 8, rng.randint(0, 17), rng.randint(0, 40)]) for _ in range(rng.randint(2, 4))]
        keys = ["".join(chr(rng.randint(32, 126)) for _ in range(length)) for length in lengths]
        yield {"args": [str(rng.getrandbits(rng.choice([8, 32, 64, 64]))), *keys]}
