"""Input makers shared by the xxhash generators."""

import base64
import random


def case(args: list[object], data: bytes) -> dict[str, object]:
    return {"args": [str(arg) for arg in args], "stdinBase64": base64.b64encode(data).decode()}


def seed(rng: random.Random, bits: int) -> int:
    return rng.choice([0, rng.randrange(100), rng.getrandbits(bits), rng.getrandbits(bits), 2**bits - 1])


def xxh3_length(rng: random.Random) -> int:
    """A length from one of the ranges that XXH3 treats differently."""
    return rng.randint(*rng.choice([(0, 3), (4, 8), (9, 16), (17, 128), (129, 240), (241, 1100), (1100, 5000)]))
