# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import prime

VISIBLE = [
    {"args": ["16", "65537", "accurate", "211", "251"]},
    {"args": ["16", "17", "accurate", "131", "137", "139", "251", "241"]},
    {"args": ["33", "3", "loose", "13", "11", "17", "17", "23"]},
    {"args": ["64", "65537", "accurate", "101", "103", "107"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["16", "3", "loose"]}
    yield {"args": ["17", "7", "accurate", "251", "251", "251", "251", "233"]}
    while True:
        bits = rng.randint(16, 80)
        supply = [prime(rng, bits // 2) for _ in range(rng.randint(5, 11))]
        if rng.random() < 0.2:
            supply[1] = supply[0]
        exponent = rng.choice([3, 5, 17, 257, 65537, 65537])
        yield {"args": [str(bits), str(exponent), rng.choice(["accurate", "accurate", "loose"]), *map(str, supply)]}
