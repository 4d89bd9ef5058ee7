# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import bech32
from inputs import CHARSET, prefix, values

VISIBLE = [
    {"args": [bech32.bech32_encode("bc", [1, 2, 3, 4])]},
    {"args": [bech32.bech32_encode("tb", [9, 9, 20]).replace("5", "o", 1)]},
    {"args": ["a2uel5l"]},
    {"args": ["bc1qqqqqqqq"]},
]


def mistype(rng: random.Random, text: str) -> str:
    at = rng.randrange(len(text) // 4, len(text) - 1)
    first, second, other = text[at], text[at + 1], rng.choice(CHARSET + "bio1Q")
    return text[:at] + rng.choice([other + second, second, second + first, other + first + second]) + text[at + 2 :]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [""]}
    yield {"args": ["A12UEL5L"]}
    # A string that ends in p stays valid when a q is put before that p.
    while not (text := bech32.bech32_encode("bc", values(rng, 4, 8))).endswith("p"):
        pass
    yield {"args": [text]}
    while True:
        text = bech32.bech32_encode(prefix(rng), values(rng, 0, 12))
        for _ in range(rng.choices([0, 1, 2], [1, 8, 1])[0]):
            text = mistype(rng, text)
        yield {"args": [text]}
