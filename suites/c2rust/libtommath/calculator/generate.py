# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer, natural

VISIBLE = [
    {"args": ["2", "40", "pow", "sqr", "1", "-", "sqrt"]},
    {"args": ["-7", "2", "/", "-7", "2", "rem", "-7", "2", "mod"]},
    {"args": ["123456789012345678901234567890", "-987654321098765432109876543210", "gcd", "-3", "*"]},
    {"args": ["1", "5", "5", "-", "/", "2", "+"]},
]


def expression(rng: random.Random, depth: int, bits: int) -> list[object]:
    if depth == 0:
        return [integer(rng, bits)]
    op = rng.choice(["+", "-", "*", "*", "/", "/", "rem", "mod", "gcd", "pow", "sqr", "sqrt"])
    if op == "pow":
        return [integer(rng, 32), rng.randint(0, 20), op]
    if op == "sqrt" and rng.random() < 0.8:
        return [natural(rng, 300), op]
    if op == "gcd":
        factor = natural(rng, 70)
        return [factor * integer(rng, 70), factor * integer(rng, 70), op]
    left = expression(rng, depth - 1, bits)
    return [*left, op] if op in ("sqr", "sqrt") else [*left, *expression(rng, rng.randrange(depth), bits // 2), op]


def dense(rng: random.Random) -> Iterator[list[object]]:
    """Yields scripts around the ends of the library's 60-bit digits, and at the sizes where it changes its method."""
    edges = [0, 1, 2, *(2 ** (60 * count) + step for count in (1, 2, 3) for step in (-1, 0, 1)), 2**119, 2**180 - 2**60]
    for op in ["+", "-", "*", "/", "rem", "mod", "gcd"] * 2:
        pairs = [(rng.choice(edges), rng.choice(edges[1:])) for _ in range(21)]
        yield [token for a, b in pairs for token in (a * rng.choice([1, -1]), b * rng.choice([1, -1]), op)]
    yield [token for edge in edges for token in (edge, "sqrt", -edge, "sqr")]
    for left, right in [(31, 32), (79, 80), (80, 80), (81, 170), (120, 121)]:
        a, b = -rng.getrandbits(60 * left), 2 ** (60 * right) - 1
        yield [a, b, "*", a, "/", b, "+", "sqr", a, "sqr", "-"]
    yield [-2, 61, "pow", 3, 2000, "pow", -1, 0, "pow", "-0", "007", "*", "1-"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for tokens in dense(rng):
        yield {"args": [str(token) for token in tokens]}
    for script in ("0 0 pow 0 0 gcd -5 0 gcd", "-3 0 * 7 -2 mod 6 -3 mod", "0 sqrt -1 sqrt", "1 +", "sqr", "1 2 max"):
        yield {"args": script.split()}
    while True:
        tokens = expression(rng, rng.randint(2, 3), 280)
        if rng.random() < 0.06:
            tokens += [0, rng.choice(["/", "rem", "mod"])]
        yield {"args": [str(token) for token in tokens]}
