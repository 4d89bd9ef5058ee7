# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compressible, edges

VISIBLE = [
    {"args": ["1", "100"], "stdin": "too short"},
    {"args": ["1", "100"], "stdin": "to be or not to be, to see or not to see, that is the question"},
    {"args": ["4", "100"], "stdin": "to be or not to be, to see or not to see, that is the question"},
    {"args": ["1", "9"], "stdin": "a" * 40},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ("", "a" * 12, "a" * 13, "a" * 280):
        yield {"args": ["1", "14"], "stdin": text}
    noise = rng.randbytes(150).hex()
    yield {"args": ["1", "8192"], "stdin": noise + noise[200:260]}
    for text, capacity in edges(rng):
        yield {"args": ["1", str(capacity)], "stdin": text}
    for acceleration in (-5, 0, 2, 7, 100):
        yield {"args": [str(acceleration), "8192"], "stdin": compressible(rng, 2000)}
    while True:
        size = rng.randint(20, 340)
        capacity = rng.randint(size // 3, size) if rng.random() < 0.25 else 8192
        acceleration = rng.choice([1, 1, 1, 2, 3, rng.randint(-5, 20)])
        yield {"args": [str(acceleration), str(capacity)], "stdin": compressible(rng, size)}
