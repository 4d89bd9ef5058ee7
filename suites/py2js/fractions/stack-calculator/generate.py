# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ratio

VISIBLE = [
    {"args": text.split()} for text in ["1/2 1/3 + 4/5 *", "-7/2 2/3 % ^-2", "5/2 round 1234/7 ~2 max", "1 0/3 /"]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["0 ^0", "0 ^-1", "1 +", "-5/2 round 7/2 round", "250 ~-2 1/8 ~2", "7/2 -2/3 // 0 %"]:
        yield {"args": text.split()}
    while True:
        size = rng.choice([2, 3, 20])
        args = [ratio(rng, size)]
        for _ in range(rng.randint(2, 5)):
            kind = rng.random()
            if kind < 0.65:
                args += [
                    ratio(rng, size),
                    rng.choice(["+", "-", "*", "/", "+", "-", "*", "/", "//", "%", "%", "min", "max"]),
                ]
            elif kind < 0.8:
                args.append(rng.choice(["neg", "abs", "floor", "ceil", "trunc", "round"]))
            else:
                args.append(rng.choice("^~") + str(rng.randint(-2, 3)))
        if rng.random() < 0.08:
            args += rng.choice([["*"], ["0", "//"]])
        yield {"args": args}
