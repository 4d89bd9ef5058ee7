# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["42", "-7", " 0x1F"]},
    {"args": ["0.1", "3.9e2px", "-.5"]},
    {"args": ["True", "0", "16777217"]},
    {"args": ["yes", "", " true"]},
]


def value(rng: random.Random) -> str:
    pick = rng.random()
    if pick < 0.15:
        return rng.choice(["true", "True", "TRUE", "false", "False", "FALSE", "tRUE", "false ", "x1", "-", "- 1", "."])
    digits = str(rng.randrange(10 ** rng.randint(0, 9)))
    if pick < 0.3:
        number = rng.choice(["0x{:x}", "0X{:X}", "0x{:08x}"]).format(int(digits))
    else:
        number = rng.choice(["", "", "00"]) + digits
        if pick > 0.6:
            number = rng.choice([number, number, "0", ""]) + f".{rng.randrange(1000)}"
        if rng.random() < 0.25:
            number += f"{rng.choice('eE')}{rng.randint(-20, 20)}"
        number = rng.choice(["", "", "-", "+"]) + number
    return rng.choice(["", "", "", "  "]) + number + rng.choice(["", "", "", "%", " 2", "mm", ",5"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["-0", "2147483647", "-2147483648", "5."]}
    yield {
        "args": [
            "true",
            "True",
            "TRUE",
            "false",
            "False",
            "FALSE",
            "tru",
            "truex",
            "fALSE",
            "0",
            "1",
            "-1",
            "00",
            "0.9",
        ]
    }
    yield {
        "args": [
            "0x0",
            "0X0",
            "0x7fffffff",
            "  0Xa",
            "0xF z",
            "1x1",
            "00x1",
            "0y1",
            "0w1",
            "0Y1",
            "0W1",
            "x",
            " ",
            "+",
            "é",
        ]
    }
    yield {
        "args": [
            "1.17549436e-38",
            "3.4028234e38",
            "0.0001",
            "0.00001",
            "1e7",
            "1e8",
            "1e16",
            "1e17",
            "-1.2345678901234567e-30",
        ]
    }
    yield {"args": ["1&amp;<>\"'", "&#49;", " " * 300 + "7", "0." + "3" * 300]}
    yield {"args": [str(number) for number in range(-60, 60)]}
    while True:
        yield {"args": [value(rng) for _ in range(rng.randint(2, 4))]}
