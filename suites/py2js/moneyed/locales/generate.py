# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import amount

VISIBLE = [
    {"args": ["-1234567.895", "USD", "en_US", "accounting"]},
    {"args": ["12345678.5", "JPY", "en_IN", "standard"]},
    {"args": ["1022", "USD", "pl_PL", "name"]},
    {"args": ["1", "QQQ", "de_DE", "standard"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "1 USD en_US name",
        "1.0 EUR en_US name",
        "-1.99 JPY fr_FR name",
        "112 JPY pl_PL name",
        "-1 USD pl_PL name",
        "-0.001 EUR nl_NL standard",
        "1 ZZZ en_US long",
    ]:
        yield {"args": text.split()}
    while True:
        style = rng.choice(["standard", "accounting", "name"])
        codes, locales, text = ["USD", "EUR", "JPY"], ["en_US", "fr_FR", "pl_PL"], amount(rng, 11)
        if style != "name":
            codes += ["GBP", "INR", "KWD"]
            locales += ["en_IN", "de_DE", "nl_NL"]
        elif rng.random() < 0.5:
            text = str(rng.randrange(rng.choice([6, 130])))
        roll = rng.random()
        if roll < 0.06:
            codes = ["QQQ", "usdx", "zzz"]
        elif roll < 0.12:
            style = rng.choice(["long", "Standard", "cash"])
        code = rng.choice(codes)
        yield {"args": [text, code.lower() if rng.random() < 0.15 else code, rng.choice(locales), style]}
