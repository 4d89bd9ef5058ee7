# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import string
from collections.abc import Iterator

from inputs import case, xxh3_length

VISIBLE = [
    {"args": ["key", "136", "0", "2", "6", "12"], "stdin": "hello, world"},
    {"args": ["correct horse battery staple", "192", "17", "100", "200"], "stdin": "pattern"},
    {"args": ["", "151", "241", "3000"], "stdin": "long inputs"},
    {"args": ["key", "64", "10"], "stdin": "x"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case(["k", 135, 1], b"a")
    yield case(["", 512, 1, 3, 4, 8, 9, 16, 17, 32, 33, 128, 129, 160, 240, 241], rng.randbytes(9))
    yield case(["blocks", 136, 576, 577, 1152, 1153, 5000], rng.randbytes(30))
    while True:
        phrase = "".join(rng.choices(string.ascii_letters + " -", k=rng.randrange(rng.choice([5, 18, 40, 200]))))
        size = rng.randrange(136) if rng.random() < 0.1 else rng.choice([136, 192, *rng.sample(range(136, 320), 3)])
        yield case(
            [phrase, size, *(xxh3_length(rng) for _ in range(rng.randint(2, 4)))], rng.randbytes(rng.randint(1, 40))
        )
