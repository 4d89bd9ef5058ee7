# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import base58

BITCOIN = base58.BITCOIN_ALPHABET.decode()
GROUPS = ["0Oo", "Il1"]
PLAIN = "23456789ABCDEFGHJKabcdefghjk"

VISIBLE = [
    {"args": [BITCOIN, "StV1DL6CwTryKyV", "StVlDL6CwTryKyV"]},
    {"args": [BITCOIN, "1I2gO0"]},
    {"args": ["0123456789", "4Ol7", "007"]},
    {"args": ["0Oabc", "a0O", "ao"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [BITCOIN, "", "I", "l1", "1l", "11"]}
    yield {"args": ["abc", "a1", "a0"]}
    yield {"args": ["oI", "O0oIl1", "oo1"]}
    while True:
        letters = rng.sample(PLAIN, rng.randint(2, 20))
        for group in GROUPS:
            letters += rng.sample(group, rng.choices(range(4), [1, 20, 2, 1])[0])
        rng.shuffle(letters)
        alphabet = rng.choice([BITCOIN, base58.RIPPLE_ALPHABET.decode(), *["".join(letters)] * 4])
        texts = []
        for _ in range(rng.randint(1, 3)):
            body = [rng.choice("0OoIl1" if rng.random() < 0.25 else alphabet) for _ in range(rng.randint(1, 14))]
            texts.append(alphabet[0] * rng.choice([0, 0, 1, 2]) + "".join(body))
        yield {"args": [alphabet, *texts]}
