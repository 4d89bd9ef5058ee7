# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer

VISIBLE = [
    {"args": ["f0f0", "ff", "4", "1", "0"]},
    {"args": ["-123456789abcdef0123", "ffffffffffffffff", "13", "4", "0"]},
    {"args": ["-100000000", "-3", "70", "2", "5"]},
    {"args": ["1ffff", "0", "0", "1", "7"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["0", "-1", "64", "8", "0"]}
    yield {"args": ["-80000000", "-80000000", "31", "3", "16"]}
    while True:
        a = integer(rng, 200) << rng.choice([0, 0, rng.randrange(90)])
        size = rng.choice([1, 2, 3, 4, 4, 5, 6, 8, 8])
        unused = rng.choice([0, 1, rng.randrange(4 * size)])
        shift = rng.choice([rng.randrange(16), rng.randrange(130), rng.randrange(301), 60, 64])
        yield {"args": [f"{a:x}", f"{integer(rng, 250):x}", str(shift), str(size), str(unused)]}
