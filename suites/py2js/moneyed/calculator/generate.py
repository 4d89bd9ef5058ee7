# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import amount

VISIBLE = [
    {"args": ["19.99:USD", "mul 3", "add 0.030:USD", "percent 15", "neg"]},
    {"args": ["100:EUR", "div 3", "mul 3", "from 100:EUR"]},
    {"args": ["1200:JPY", "div 0.50", "div 48:JPY", "add 0"]},
    {"args": ["5:USD", "add 5:EUR", "div 0", "abs"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["0.00:USD", "mul -1", "add -0:USD", "sub 0", "div 0", "sub 0:USD", "div 0.001"]}
    yield {"args": ["2.5:USD", "from 0.00", "from 1", "add 1", "mul 2:USD", "percent 2:USD", "div 1:EUR"]}
    yield {"args": ["1:GBP", "div 3", "mul 3", "add 0.00001:GBP", "div 1024", "div 0:GBP"]}
    yield {"args": ["99999999999999.9999:INR", "mul 99999999999.5", "mul 99999999", "add 0.5:INR"]}
    while True:
        code = rng.choice(["USD", "EUR", "JPY", "GBP"])
        steps = []
        for name in rng.choices(
            ["add", "sub", "from", "mul", "div", "percent", "neg", "abs"], [3, 3, 1, 4, 5, 2, 1, 1], k=rng.randint(2, 6)
        ):
            number = rng.choice([amount(rng, 4), amount(rng), rng.choice(["2", "8", "0.25", "100", "7", "0.001"])])
            money = name in ["add", "sub", "from"] or (name == "div" and rng.random() < 0.25)
            if rng.random() < 0.02:
                money = not money
            suffix = f":{'CHF' if rng.random() < 0.03 else code}" if money else ""
            steps.append(name if name in ["neg", "abs"] else f"{name} {number}{suffix}")
        yield {"args": [f"{amount(rng)}:{code}", *steps]}
