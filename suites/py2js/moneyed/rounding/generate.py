# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import amount

NAMES = ["USD", "eur", "JPY", "Kwd", "AUD", "CLF", "840", "978", "392", "414", "036", "990"]

VISIBLE = [
    {"args": ["2.675", "usd", "2", "0", "5"]},
    {"args": ["-1250.9", "392", "-2", "0"]},
    {"args": ["-0.0004", "KWD", "3", "-1"]},
    {"args": ["1", "abc", "0"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["0.5 USD 0 8", "0 EUR 6 7 -3", "999.995 AUD 2 -1", "1 36 0", "1,5 ZZZ 0", "007.10 CLF 1"]:
        yield {"args": text.split()}
    while True:
        text = rng.choice(["", "ten", "1.2.3", "$5", "1,000"]) if rng.random() < 0.05 else amount(rng, 14)
        name = rng.choice(["usdx", "QQQ", "001", "euro"] if rng.random() < 0.08 else NAMES)
        yield {"args": [text, name, *map(str, rng.sample(range(-3, 6), rng.randint(1, 3)))]}
