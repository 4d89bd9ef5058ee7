# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, seed

VISIBLE = [
    {"args": ["0"], "stdin": "abc"},
    {"args": ["42"], "stdin": "fifteen letters"},
    {
        "args": ["18446744073709551615"],
        "stdin": "Pack my box with five dozen liquor jugs, then pack another box just like it.\n",
    },
    {"args": ["-1"], "stdin": "abc"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for size in (0, 4, 8, 31, 32, 64):
        yield case([seed(rng, 64)], rng.randbytes(size))
    yield case(["007"], b"\0")
    yield case([2**64], b"x")
    while True:
        data = rng.randbytes(rng.randrange(rng.choice([32, 100, 300])))
        if rng.random() < 0.1:
            yield case([rng.choice(["", "+5", "0x10", "1 ", "1.0", 2**64 + rng.getrandbits(70)])], data[:8])
        else:
            yield case([seed(rng, 64)], data)
