# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import string
from collections.abc import Iterator

import base58
from inputs import replace_one

BITCOIN = base58.BITCOIN_ALPHABET.decode()
POOL = string.ascii_letters + string.digits + " $%*+-./:"

VISIBLE = [
    {"args": [string.digits, BITCOIN, "123456789012345678901234567890"]},
    {"args": ["01", "0123456789abcdef", "0011111111  "]},
    {"args": ["ab ", "xyz", "aaa"]},
    {"args": ["01234567", "01", "1289"]},
]


def alphabet(rng: random.Random) -> str:
    if rng.random() < 0.35:
        return rng.choice([BITCOIN, string.digits, "01", "0123456789ABCDEF", " .:"])
    return "".join(rng.sample(POOL, rng.randint(2, 40)))


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["01", BITCOIN, ""]}
    yield {"args": ["ab ", string.digits, "b  "]}
    yield {"args": ["abca", "xyx", "abc"]}
    yield {"args": ["01", "ab", " 1"]}
    while True:
        source = alphabet(rng)
        if rng.random() < 0.1:
            source += rng.choice(source)
        text = "".join(rng.choices(source, k=rng.randint(1, 24)))
        if rng.random() < 0.2:
            text = replace_one(rng, text, POOL)
        yield {"args": [source, alphabet(rng), text + rng.choice(["", "", "", " ", "  "])]}
