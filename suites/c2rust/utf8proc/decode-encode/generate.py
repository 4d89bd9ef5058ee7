# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["decode", "41c3a9e282acf09f9880"]},
    {"args": ["encode", "65", "233", "8364", "128512"]},
    {"args": ["encode", "55296", "1114112", "-1"]},
    {"args": ["decode", "c080e28241"]},
]
EDGES = [0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF]
BROKEN = ["80", "c1bf", "e09fbf", "eda080", "f08fbfbf", "f4908080", "f5808080", "ff", "e282", "f09f98", "c3"]


def point(rng: random.Random) -> int:
    return rng.choice([rng.choice(EDGES), rng.randrange(0x800), rng.randrange(0xD800), rng.randrange(0xE000, 0x110000)])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["decode", *BROKEN]}
    while True:
        count = rng.randint(2, 6)
        if rng.random() < 0.35:
            odd = [0xD800, 0xDFFF, 0xDC12, 0x110000, -5, 2**31 - 1]
            yield {
                "args": ["encode", *(str(rng.choice(odd) if rng.random() < 0.15 else point(rng)) for _ in range(count))]
            }
        else:
            parts = [
                rng.choice(BROKEN) if rng.random() < 0.07 else chr(point(rng)).encode().hex() for _ in range(count)
            ]
            yield {"args": ["decode", "".join(parts)]}
