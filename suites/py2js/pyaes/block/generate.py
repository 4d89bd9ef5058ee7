# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import iv, key

BLOCK = "00112233445566778899aabbccddeeff"

VISIBLE = [
    {"args": [bytes(range(16)).hex(), BLOCK, "ed"]},
    {"args": [bytes(range(24)).hex(), BLOCK, "eke"]},
    {"args": [bytes(range(32)).hex(), BLOCK, "dd"]},
    {"args": [bytes(range(16)).hex(), "0011", "e"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["00" * 16, "00" * 16, "ekd"]}
    yield {"args": ["ff" * 32, "ff" * 16, "dke"]}
    yield {"args": ["", "", "e"]}
    while True:
        steps = rng.choice("ed") + "".join(rng.choices("eeddk", k=rng.randint(0, 7)))
        yield {"args": [key(rng, 0.06).hex(), iv(rng, 0.06).hex(), steps]}
