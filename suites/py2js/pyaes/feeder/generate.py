# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from itertools import pairwise

import pyaes
from inputs import key

KEY = "2b7e151628aed2a6abf7158809cf4f3c"

VISIBLE = [
    {"args": ["encrypt", "ecb", "default", KEY, "00" * 20, "11" * 15, "end"]},
    {"args": ["encrypt", "ofb", "none", KEY, "00" * 10, "11" * 10, "end"]},
    {"args": ["decrypt", "cfb5", "default", KEY, "ab" * 20, "cd" * 8, "end"]},
    {"args": ["encrypt", "ecb", "none", KEY, "00" * 17, "end"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["encrypt", "ecb", "default", KEY, "end", "00"]}
    yield {"args": ["decrypt", "ecb", "default", KEY, "00" * 33, "end"]}
    yield {"args": ["encrypt", "cfb8", "none", KEY, "00" * 24, "end"]}
    yield {"args": ["decrypt", "ofb", "zeros", KEY, "00" * 17, "end"]}
    for last in [0, 17]:
        block = pyaes.AESModeOfOperationECB(bytes.fromhex(KEY)).encrypt(bytes([last]) * 16)
        yield {"args": ["decrypt", "ecb", "default", KEY, block.hex() * 2, "end"]}
    while True:
        secret, direction = key(rng, 0), rng.choice(["encrypt", "decrypt"])
        name = rng.choice(["ecb", "ofb", f"cfb{rng.randint(1, 16)}"])
        padding = "default" if name.startswith("cfb") else rng.choice(["default", "none"])
        data = rng.randbytes(rng.randint(1, 56))
        if name == "ecb" and rng.random() < 0.9 and (direction == "decrypt" or padding == "none"):
            encrypter = pyaes.Encrypter(pyaes.AESModeOfOperationECB(secret))
            data = encrypter.feed(data) + encrypter.feed()
        if rng.random() < 0.04:
            padding = rng.choice(["none", "pkcs7"])
        cuts = [0, *sorted(rng.randint(0, len(data)) for _ in range(rng.randint(0, 3))), len(data)]
        chunks = [data[start:stop].hex() for start, stop in pairwise(cuts)]
        yield {"args": [direction, name, padding, secret.hex(), *chunks, *["end"] * (1 + (rng.random() < 0.03))]}
