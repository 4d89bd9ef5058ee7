# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": s.split()}
    for s in ["10 1E2 9 0.00001 -1.50 1e16", "1 -0 1.0 -0.0 false 12345678901234567890123", "null 2.50", "1 2 null 3"]
]


def number(rng: random.Random) -> str:
    digits = str(rng.randrange(10 ** rng.choice([1, 2, 5, 17, 22])))
    fraction = rng.choice(["", "", ".0", ".50", f".{rng.randrange(10**9):09}"])
    exponent = rng.choice(
        ["", "", "", f"e{rng.randint(-9, 18)}", f"E+{rng.randint(0, 280)}", f"e-{rng.randint(0, 330)}"]
    )
    return rng.choice(["", "", "-"]) + digits + fraction + exponent


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        args = []
        for _ in range(rng.randint(1, 6)):
            args += [
                rng.choice(["0", "1", "1.0", "-0.0", "true", "false", "10", "9"])
                if rng.random() < 0.5
                else number(rng),
                number(rng),
            ]
        if rng.random() < 0.15:
            args += rng.choice([["null", "1"], ["77.25", "1e999"], ["-1e400", "0"], ["2", "NaN"]])
        yield {"args": args}
