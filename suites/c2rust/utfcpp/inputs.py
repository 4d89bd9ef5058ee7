"""Input makers shared by the utfcpp generators."""

import base64
import random

EDGES = [0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFEFF, 0xFFFD, 0xFFFF, 0x10000, 0x10FFFF]
RANGES = [(0x20, 0x7E), (0x80, 0x7FF), (0x800, 0xD7FF), (0xE000, 0xFFFF), (0x10000, 0x10FFFF)]
FLAWS = [
    "80",
    "bfbf",
    "ff",
    "f888808080",
    "c0af",
    "c1bf",
    "e09fbf",
    "f08fbfbf",
    "eda080",
    "f08da080",
    "f4908080",
    "f7bfbfbf",
]


def code_point(rng: random.Random) -> int:
    return rng.choice(EDGES) if rng.random() < 0.15 else rng.randint(*rng.choice(RANGES))


def utf8(rng: random.Random, count: int, flawed: float) -> bytes:
    """`count` sequences, each invalid or cut short with chance `flawed`."""
    data = b""
    for _ in range(count):
        sequence = chr(code_point(rng)).encode()
        if rng.random() < flawed:
            cut = chr(rng.randint(*rng.choice(RANGES[1:]))).encode()[: -rng.randint(1, 2)]
            sequence = rng.choice([cut, bytes.fromhex(rng.choice(FLAWS))])
        data += sequence
    return data


def case(args: list[str], data: bytes) -> dict[str, object]:
    return {"args": args, "stdinBase64": base64.b64encode(data).decode()}
