# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, seed, xxh3_length

VISIBLE = [
    {"args": ["0", "0", "2", "6", "12"], "stdin": "hello, world"},
    {"args": ["1234567890123456789", "3", "8", "16", "100", "200"], "stdin": "pattern"},
    {"args": ["99", "241", "1024", "3000"], "stdin": "long inputs"},
    {"args": ["1", "5001", "17"], "stdin": "x"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case([5, 1], b"")
    yield case([0, 1, 3, 4, 8, 9, 16, 17, 32, 33, 128, 129, 240, 241], rng.randbytes(9))
    yield case([2**64 - 1, 0, 256, 1023, 1024, 1025, 2048, 2049, 5000], rng.randbytes(30))
    while True:
        lengths = [xxh3_length(rng) for _ in range(rng.randint(1, 4))]
        if rng.random() < 0.1:
            lengths.insert(rng.randrange(2), rng.randint(5001, 9999))
        yield case([seed(rng, 64), *lengths], rng.randbytes(rng.randint(1, 48)))
