# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import prime

VISIBLE = [
    {"args": ["gcd", "240", "46"]},
    {"args": ["crt", "2", "3", "3", "5", "2", "7"]},
    {"args": ["bytes", "65537", "4"]},
    {"args": ["inverse", "6", "15"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "gcd 0 0",
        "gcd 0 9",
        "gcd 7 7",
        "inverse 5 1",
        "crt 1 4 1 9 1 6",
        "bytes 0 0",
        "bytes -5 0",
        "bytes 256 1",
    ]:
        yield {"args": text.split()}
    while True:
        command = rng.choice(["gcd", "inverse", "crt", "bytes"])
        a, b = (rng.getrandbits(rng.choice([8, 30, 64, 120])) + 1 for _ in range(2))
        if command == "gcd":
            factor = rng.choice([1, 6, 1001])
            numbers = [a * factor, b * factor]
        elif command == "inverse":
            numbers = [a, rng.choice([b, prime(rng, 70)])]
        elif command == "crt":
            moduli = [prime(rng, rng.randint(7, 40)) * rng.choice([1, 1, 1, 2, 9]) for _ in range(rng.randint(1, 4))]
            numbers = [number for modulus in moduli for number in (rng.randrange(2 * modulus), modulus)]
        else:
            numbers = [a, rng.choice([0, 0, 8, 16, 20])]
        yield {"args": [command, *map(str, numbers)]}
