# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import bech32
from inputs import damage, prefix, values

VISIBLE = [
    {"args": ["abcdef1qpzry9x8gf2tvdw0s3jn54khce6mua7lmqqqxw"]},
    {"args": ["A12UEL5L", "?1ezyfcl"]},
    {"args": [bech32.bech32_encode("x1y", [1, 2, 3])]},
    {"args": ["A12uEL5L"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [bech32.bech32_encode("a" * size, [7]) for size in [0, 1, 83, 84]]}
    yield {"args": [bech32.bech32_encode("long", values(rng, 120, 120))]}
    yield {"args": [bech32.bech32_encode(name, [3]) for name in ["a b", "é", "\x7f", "!~"]]}
    yield {"args": ["", "1", "pzry9x0s0muk", "li1dgmt3"]}
    yield {"args": [bech32.bech32_encode("AB", [4]).upper()]}
    while True:
        texts = []
        for _ in range(rng.randint(1, 2)):
            text = bech32.bech32_encode(prefix(rng), values(rng, 0, 40))
            if rng.random() < 0.3:
                text = text.upper()
            texts.append(damage(rng, text) if rng.random() < 0.1 else text)
        yield {"args": texts}
