# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer, natural

VISIBLE = [
    {"args": [], "stdin": "powmod 4 13 497\npowmod 3 -2 100\ninverse 17 340282366920938463463374607431768211456\n"},
    {"args": [], "stdin": "bezout 240 -46\nkronecker -5 12\nsqrtmod 10 13\nsqrtmod 2 65537\n"},
    {"args": [], "stdin": "strong 2047 2\nstrong 2047 3\nnext 18446744073709551616\nnext3 11\n"},
    {"args": [], "stdin": "inverse 6 9\nsqrtmod 5 7\nstrong 7 1\npowmod 2 5 -3\n"},
]
PRIMES = [3, 17, 97, 7919, 65537, 998244353, 2**61 - 1, 2**64 - 2**32 + 1, 2**127 - 1, 2**224 - 2**96 + 1, 2**255 - 19]
PSEUDOPRIMES = [561, 2047, 3277, 1373653, 25326001, 3215031751, 3825123056546413051, 2**67 - 1]


def command(rng: random.Random) -> list[object]:
    op = rng.choice(["powmod", "powmod", "inverse", "bezout", "kronecker", "sqrtmod", "strong", "next", "next3"])
    prime = rng.choice(PRIMES)
    modulus = rng.choice([prime, natural(rng, 200) + 2])
    if op == "powmod":
        return [op, natural(rng, 130), natural(rng, 130) * (-1 if rng.random() < 0.15 else 1), modulus]
    if op == "inverse":
        return [op, natural(rng, 130) | 1, modulus]
    if op in ("bezout", "kronecker"):
        return [op, integer(rng, 140), integer(rng, 140)]
    if op == "sqrtmod":
        return [op, pow(rng.randrange(prime), rng.choice([1, 2, 2]), prime), prime]
    if op == "strong":
        return [op, rng.choice([prime, rng.choice(PSEUDOPRIMES), (natural(rng, 100) + 2) | 1]), rng.randint(2, 12)]
    return [op, natural(rng, 70)]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for script in (
        "bezout 0 0\nbezout 0 -4\nbezout -6 0\nbezout 5 5\n",
        "kronecker -1 0\nkronecker 0 1\nkronecker 0 -1\nkronecker -3 -1\nkronecker 4 6\n",
        "next 0\nnext 2\nnext3 0\nnext3 3\nnext 1619\nnext3 1613\n",
        "inverse 0 7\ninverse 1 1\ninverse 3 -7\ninverse 1 2\npowmod 0 0 5\nsqrtmod 0 13\n",
    ):
        yield {"args": [], "stdin": script}
    while True:
        yield {"args": [], "stdin": "".join(" ".join(map(str, command(rng))) + "\n" for _ in range(rng.randint(2, 4)))}
