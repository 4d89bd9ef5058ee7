# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import bech32
from inputs import damage, prefix

VISIBLE = [
    {"args": ["encode", "bc", "0", "751e76e8199196d454941c45d1b3a323f1433bd6"]},
    {"args": ["decode", "bc", "BC1QW508D6QEJXTDG4Y5R3ZARVARY0C5XW7KV8F3T4"]},
    {"args": ["encode", "tb", "16", "751e"]},
    {"args": ["decode", "tb", "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["encode", "BC", "1", "0011"]}
    yield {"args": ["encode", "bc", "17", "0011"]}
    yield {"args": ["encode", "bc", "0", "00" * 21]}
    yield {"args": ["encode", "a" * 40, "2", "ff" * 40]}
    for length in (83, 84):
        yield {"args": ["encode", "a" * length, "1", "0011"]}
    for data in [[], [1, 3, 4, 5, 1], [1] + [0] * 9]:
        yield {"args": ["decode", "bc", bech32.bech32_encode("bc", data)]}
    yield {"args": ["decode", "bc", "bc1Qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"]}
    while True:
        name = prefix(rng)
        version = rng.choice([0, 1, rng.randint(2, 16)])
        size = rng.choice([20, 32]) if version == 0 else rng.randint(2, 40)
        program = rng.randbytes(rng.choice([0, 1, 41]) if rng.random() < 0.04 else size)
        if rng.random() < 0.45:
            yield {"args": ["encode", name, str(version), program.hex()]}
            continue
        address = bech32.bech32_encode(name, [version, *bech32.convertbits(program, 8, 5)])
        if rng.random() < 0.1:
            address = damage(rng, address)
        elif rng.random() < 0.25:
            address = address.upper()
        yield {"args": ["decode", name, address]}
