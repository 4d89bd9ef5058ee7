# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import pyaes
from inputs import iv, key

KEY = "2b7e151628aed2a6abf7158809cf4f3c"
IV = "000102030405060708090a0b0c0d0e0f"


def decryption(secret: bytes, vector: bytes, padded: bytes) -> dict[str, object]:
    """A case whose blocks decrypt to `padded`, whatever its last byte is."""
    mode = pyaes.AESModeOfOperationCBC(secret, vector)
    data = b"".join(mode.encrypt(padded[at : at + 16]) for at in range(0, len(padded), 16))
    return {"args": ["decrypt", secret.hex(), vector.hex(), data.hex()]}


VISIBLE = [
    {"args": ["encrypt", KEY, IV, "6bc1bee22e409f96e93d7e117393172a"]},
    {"args": ["encrypt", KEY + IV, IV, "68656c6c6f"]},
    decryption(bytes(range(24)), bytes(16), b"meet me at the old mill" + b"\x09" * 9),
    {"args": ["encrypt", "00112233", IV, "00"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["encrypt", KEY, IV, ""]}
    yield {"args": ["decrypt", KEY, IV, ""]}
    yield {"args": ["encrypt", "00", "00", "00"]}
    for last in [0, 3, 16, 17]:
        yield decryption(key(rng, 0), iv(rng, 0), rng.randbytes(31) + bytes([last]))
    while True:
        data = rng.randbytes(rng.randint(1, 50))
        roll = rng.random()
        if roll < 0.55:
            yield {"args": ["decrypt" if roll < 0.04 else "encrypt", key(rng).hex(), iv(rng).hex(), data.hex()]}
        else:
            count = 16 - len(data) % 16
            padding = rng.randbytes(count) if roll > 0.95 else bytes([count]) * count
            yield decryption(key(rng, 0), iv(rng, 0), data + padding)
