# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["double", "", "1e16", "double", "", "100", "float", "", "0.1", "float", ".10f", "0.1"]},
    {"args": ["double", "+010.2f", "2.675", "double", "*^12.3", "12345.678", "double", "#.0E", "2.5"]},
    {"args": ["double", "a", "0.1", "double", ".1A", "-1.99", "double", "6", "inf", "double", "06F", "-inf"]},
    {"args": ["double", "d", "1", "double", "5.", "1", "double", "g", "-0.0"]},
]


def triple(rng: random.Random) -> list[str]:
    kind = rng.choice(["", "", "", *"ffFeEggGaA"])
    hexadecimal = kind in ("a", "A")
    number = rng.choice(["", "", "-"]) + rng.choice(
        [
            f"{rng.randrange(1, 10 ** rng.randint(1, 17))}e{rng.randint(-22, 8)}",
            f"{rng.randint(1, 999)}.{rng.randrange(1000)}",
            str(rng.randint(1, 999) / 2 ** rng.randint(0, 5)),
            rng.choice(["9.9996", "999999.5", "0.0001", "0.00001", "1e15", "1e16", "0.5", "0.096"]),
        ]
    )
    if not hexadecimal and rng.random() < 0.1:
        number = rng.choice(["0", "-0.0", "inf", "-inf", "nan"])
    spec = rng.choice(["", "*", "_"]) + rng.choice("<>^") if rng.random() < 0.25 else ""
    spec += rng.choice(["", "", "", "+", "-", " "])
    spec += "#" * (kind.lower() in ("e", "f") and rng.random() < 0.25) + "0" * (not hexadecimal and rng.random() < 0.2)
    spec += rng.choice(["", str(rng.randint(4, 20))])
    if rng.random() < 0.55:
        spec += f".{rng.randint(1, 16) if hexadecimal else rng.choice([0, 1, 2, 3, rng.randint(0, 25)])}"
    spec += kind if rng.random() < 0.96 else rng.choice(["d", "x", "s", ".", "ff"])
    return ["double" if hexadecimal or rng.random() < 0.75 else "float", spec, number]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["double", "", "1.7976931348623157e308", "double", ".3e", "1e-300", "double", ".0f", "0.5"]}
    while True:
        yield {"args": [arg for _ in range(rng.randint(3, 4)) for arg in triple(rng)]}
