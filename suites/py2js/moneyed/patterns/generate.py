# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import amount

VISIBLE = [
    {"args": ["¤#,##0.00;(¤¤ #)", "USD", "currency", "round", "1234.565", "-7"]},
    {"args": ["'No.' 000.0## ¤", "EUR", "pattern", "keep", "5", "-1.23450"]},
    {"args": ["0.##E+00 ¤¤", "JPY", "pattern", "round", "123456", "0.0099"]},
    {"args": ["@@.0", "USD", "pattern", "round", "1"]},
]


def number(rng: random.Random) -> str:
    fraction = rng.choice(["", ".00", ".##", ".0#", ".000#", ".0"])
    roll = rng.random()
    if roll < 0.2:
        return rng.choice(["@", "@@", "@@@", "@##", "@@##", "#,@@@"])
    if roll < 0.4:
        return rng.choice(["0", "#", "00", "##0"]) + fraction + rng.choice(["E0", "E+0", "E00"])
    if roll < 0.45:
        return rng.choice(["@.0", "@@.00"])
    return rng.choice(["#", "0", "0000", "#,##0", "#,##,##0", "#,####", "0,000", "#,#0"]) + fraction


def affixed(rng: random.Random, body: str) -> str:
    prefix = rng.choice(["", "¤", "¤", "¤¤ ", "'#1' ", "~", "("])
    return prefix + body + rng.choice(["", "", " ¤", " ¤¤", "%", "‰", " 'net'", "''", ")", "-"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["@@", "USD", "currency", "keep", "0", "0.0999", "9.99", "995", "0.5"]}
    yield {"args": ["00E0", "JPY", "currency", "round", "0", "12345", "-0.25"]}
    yield {"args": ["0.0E0", "USD", "pattern", "round", "9.99", "1"]}
    yield {"args": ["#.##", "KWD", "pattern", "round", "-0.004", "0.5", "-0"]}
    yield {"args": ["0;0%", "GBP", "pattern", "round", "0.125", "-0.135"]}
    while True:
        pattern = affixed(rng, number(rng))
        if rng.random() < 0.3:
            pattern += ";" + affixed(rng, rng.choice(["#", "0.0"]))
        code = rng.choice(["QQQ", "ZZZ"] if rng.random() < 0.06 else ["USD", "EUR", "GBP", "JPY", "KWD"])
        options = [rng.choice(["currency", "pattern", "pattern"]), rng.choice(["round", "round", "keep"])]
        yield {"args": [pattern, code, *options, *(amount(rng) for _ in range(rng.randint(1, 3)))]}
