# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import bech32

VISIBLE = [
    {"args": ["8", "5", "pad", "255", "0", "17"]},
    {"args": ["5", "8", "exact", "31", "28", "0", "1", "2"]},
    {"args": ["32", "11", "pad", "4294967295", "1"]},
    {"args": ["5", "8", "exact", "31", "29"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["8 5 pad", "5 8 exact 0", "8 5 pad 256", "8 5 pad 1 -1", "8 5 exact 248", "1 40 pad 1"]:
        yield {"args": text.split()}
    while True:
        source, target = (rng.choice([5, 8, rng.randint(1, 16), rng.randint(17, 40)]) for _ in range(2))
        mode = rng.choice(["pad", "pad", "exact"])
        values = [rng.getrandbits(source) for _ in range(rng.randint(1, 10))]
        if mode == "exact" and rng.random() < 0.9:
            values = bech32.convertbits([rng.getrandbits(target) for _ in range(rng.randint(1, 5))], target, source)
        if rng.random() < 0.02:
            values[rng.randrange(len(values))] = rng.choice([-3, 1 << source])
        yield {"args": [str(source), str(target), mode, *map(str, values)]}
