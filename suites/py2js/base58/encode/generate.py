# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import payload, phrase, replace_one

VISIBLE = [
    {"args": ["bitcoin", "text", "hello world"]},
    {"args": ["bitcoin", "hex", "0000287fb4cd"]},
    {"args": ["ripple", "hex", "00FF10"]},
    {"args": ["bitcoin", "text", "café"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for value in ["", "00", "000000", "39", "3a", "ff" * 40]:
        yield {"args": ["bitcoin", "hex", value]}
    while True:
        kind = rng.choice(["hex", "text"])
        value = payload(rng).hex() if kind == "hex" else phrase(rng)
        if rng.random() < 0.15:
            value = value.upper()
        if rng.random() < 0.14:
            if kind == "text":
                value = replace_one(rng, value, "éß€語😀")
            else:
                value = rng.choice([value[1:], replace_one(rng, value, "gxZ-")])
        yield {"args": [rng.choice(["bitcoin", "ripple"]), kind, value]}
