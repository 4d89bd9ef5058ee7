# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": args}
    for args in [
        ["bernoulli 1", "bernoulli 12", "bernoulli 7"],
        ["euler 6", "euler 30", "primepi 100"],
        ["stirling1 5 2", "stirling2 5 2"],
        ["stirling2 -1 2"],
    ]
]


def query(rng: random.Random) -> str:
    name = rng.choice(["bernoulli", "euler", "stirling1", "stirling2", "primepi"])
    if name == "primepi":
        return f"{name} {rng.randint(-2, 10 ** rng.randint(1, 4))}"
    if name in ("bernoulli", "euler"):
        return f"{name} {2 * rng.randint(0, 60) + (rng.random() < 0.1)}"
    n = rng.randint(0, 70)
    return f"{name} {n} {-rng.randint(1, 5) if rng.random() < 0.12 else rng.randint(0, n + 2)}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["bernoulli 0", "bernoulli 2", "euler 0", "euler 1", "primepi 1", "primepi 2"]}
    yield {"args": ["stirling1 0 0", "stirling2 0 0", "stirling1 4 0", "stirling2 3 4", "stirling1 -1 -1"]}
    while True:
        yield {"args": [query(rng) for _ in range(rng.randint(2, 4))]}
