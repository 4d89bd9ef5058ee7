# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import iterations, text

DIGESTS = ["md5", "sha224", "sha256", "sha384", "sha512"]

VISIBLE = [
    {"args": ["password", "salt", "1", "32", "sha256", "sha224"]},
    {"args": ["password", "salt", "2", "70", "sha512", "sha384"]},
    {"args": ["pässword", "NaCl", "10", "20", "md5"]},
    {"args": ["password", "salt", "0", "8", "md5"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for size in [0, 52, 65, 107, 108, 128, 129]:
        yield {"args": ["p" * size, "s" * size, "2", "17", *DIGESTS]}
    while True:
        yield {
            "args": [
                text(rng),
                text(rng),
                iterations(rng, 0.18),
                str(rng.randint(1, 100)),
                *rng.sample(DIGESTS, rng.randint(1, 3)),
            ]
        }
