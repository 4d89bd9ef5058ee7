# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [{"args": text.split()} for text in ["4 div -1p0 3p0", "3 add 9p0 0p0", "64 sqrt 1p1", "10 div 5p-2 0p0"]]


EDGES = [
    *["8 sub 1p0 1p-150", "8 add 255p0 1p-1", "5 sub 3p2 12p0", "2 sqrt 25p0", "9 sqrt 0p3", "6 div 0p0 0p0"],
    *["2 mul -7p0 1p0", "4 div 3p0 0p0", "4 div 0p0 -3p1", "4 mul 0p0 -3p1", "4 mul 3p0 0p9", "4 neg 0p0"],
    *["3 sub 0p0 11p0", "3 add 0p0 -11p0", "3 sub -11p0 0p0", "3 sub 0p0 0p0", "3 div 11p0 -1p4", "3 div 45p0 5p0"],
    *["2 sqrt 1p4", "2 sqrt 1p-3", "3 sqrt 1025p0", "2 sqrt 1048577p0", "2 div 3145729p0 3p0", "4 neg 65537p0"],
    *["100 sub 1p0 1p-101", "100 sub 1p0 3p-102", "100 sub 3p-102 1p0", "120 add 1p-110 -1p0", "99 add -1p101 7p0"],
    *["4 add 1p-150 1p0", "4 sub 1p-150 1p0", "4 sub -17p0 1p-101", "4 add 1p-101 17p0", "3 sub 3p0 1p1"],
]


def operand(rng: random.Random, bits: int, spread: int) -> str:
    """Mantissas with few bits set, or few clear, make ties and long carries."""
    sparse = (1 << bits) + rng.choice([0, -1, 1, 1 << rng.randrange(bits)])
    mantissa = rng.choice([rng.getrandbits(bits), rng.getrandbits(bits), sparse, rng.randint(0, 9)])
    return f"{rng.choice([1, -1]) * mantissa}p{rng.randint(-spread, spread)}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in EDGES:
        yield {"args": text.split()}
    while True:
        precision = rng.choice([rng.randint(2, 12), 24, 53, rng.randint(13, 120)])
        name = rng.choice(["add", "sub", "mul", "div", "div", "sqrt", "neg"])
        bits, spread = min(80, precision + rng.choice([0, 1, 2, 4, 30])), rng.choice([2, 20, 120])
        operands = [operand(rng, bits, spread) for _ in range(1 if name in ("sqrt", "neg") else 2)]
        if name == "sqrt":
            operands[0] = operands[0].lstrip("-")
        yield {"args": [str(precision), name, *operands]}
