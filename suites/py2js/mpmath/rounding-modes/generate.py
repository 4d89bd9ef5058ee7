# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [{"args": text.split()} for text in ["4 div -1p0 3p0", "3 add 9p0 0p0", "64 sqrt 1p1", "10 div 5p-2 0p0"]]


def operand(rng: random.Random, bits: int, spread: int) -> str:
    return f"{rng.choice([1, -1]) * rng.getrandbits(bits)}p{rng.randint(-spread, spread)}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "8 sub 1p0 1p-150",
        "8 add 255p0 1p-1",
        "5 sub 3p2 12p0",
        "2 sqrt 25p0",
        "9 sqrt 0p3",
        "6 div 0p0 0p0",
        "2 mul -7p0 1p0",
    ]:
        yield {"args": text.split()}
    while True:
        precision = rng.choice([rng.randint(2, 12), 24, 53, rng.randint(13, 120)])
        name = rng.choice(["add", "sub", "mul", "div", "div", "sqrt", "neg"])
        bits, spread = min(80, precision + rng.randint(0, 4)), rng.choice([2, 20, 120])
        operands = [operand(rng, bits, spread) for _ in range(1 if name in ("sqrt", "neg") else 2)]
        if name == "sqrt":
            operands[0] = operands[0].lstrip("-")
        if name == "div" and rng.random() < 0.3:
            operands[1] = "0p0"
        yield {"args": [str(precision), name, *operands]}
