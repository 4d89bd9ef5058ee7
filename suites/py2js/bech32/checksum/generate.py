# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import bech32
from inputs import prefix, values

VISIBLE = [
    {"args": ["bc", "0", "14", "20", "15"]},
    {"args": ["a", "10", "28", "25", "31", "20", "31"]},
    {"args": ["Test"]},
    {"args": ["tb", "1", "32"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [""]}
    yield {"args": ["", "0"]}
    yield {"args": ["é😀", "31"]}
    while True:
        name = prefix(rng) + rng.choice(["", "", "", "X", "ß", " ~", "語"])
        data = values(rng, 1, 24)
        roll = rng.random()
        if roll < 0.25:
            data += bech32.bech32_create_checksum(name, data)
        elif roll < 0.38:
            data[rng.randrange(len(data))] = rng.randint(32, 255)
        yield {"args": [name, *map(str, data)]}
