# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import names

VISIBLE = [
    {"args": text.split()} for text in ["ca2 cb2 ad1 bd1 cd1", "z ba3 yx3", "ab-2 bc4 cd0", "ab1 bc1 cd1 db1 de1"]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", "a", "aa1", "ab0", "ab1 ab5 cb5", "ab-1 cd-1"]:
        yield {"args": text.split()}
    while True:
        nodes = names(rng, 4, 10)
        low, high = rng.choice([(1, 1), (0, 3), (1, 20), (-3, 5)])
        pairs = [sorted(rng.sample(nodes, 2), key=nodes.index) for _ in range(rng.randint(4, 15))]
        if rng.random() < 0.35:
            pairs += [rng.sample(nodes, 2) for _ in range(4)]
        args = [f"{u}{v}{rng.randint(low, high)}" for u, v in pairs] + rng.sample(nodes, rng.randint(0, 2))
        rng.shuffle(args)
        yield {"args": args}
