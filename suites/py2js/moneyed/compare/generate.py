# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import amount

VISIBLE = [
    {"args": ["10:USD", "9.99:usd", "5:EUR"]},
    {"args": ["1.50:EUR", "1.5:EUR", "1.5:GBP"]},
    {"args": ["-3:JPY", "0:JPY", "-0.00:JPY"]},
    {"args": ["1:USD", "1:CHF"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["-0:USD", "0.0:USD"]}
    yield {"args": ["9007199254740993:EUR", "9007199254740992.9999:EUR"]}
    while True:
        codes = rng.sample(["USD", "EUR", "GBP", "JPY", "CHF", "INR"], 3)
        amounts = [amount(rng, rng.choice([1, 3, 18])) for _ in range(4)]
        items = []
        for at in range(rng.randint(2, 7)):
            text = rng.choice(amounts)
            if rng.random() < 0.3:
                text += "0" if "." in text else ".0"
            code = codes[0] if at < 2 and rng.random() < 0.88 else rng.choice(codes)
            items.append(f"{text}:{code.lower() if rng.random() < 0.2 else code}")
        yield {"args": items}
