# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, tree

KEYS = ["a", "b", "c", "A", "id"]
LEAVES = [0, 1, -7, 42, "x", "yes", True, False, None]

VISIBLE = [
    {"args": ['{"b":1,"a":2}', "update", '{"c":3,"b":4}', "existing", '{"a":null,"z":0}', "missing", '{"a":1,"d":[]}']},
    {"args": ['{"a":{"x":1,"y":[1]}}', "recursive", '{"a":{"y":[2],"z":null},"b":{}}']},
    {"args": ['{"a":1,"b":2}', "equal", '{"b":2,"a":1}', "delete", '"a"', "update", '{"a":1}']},
    {"args": ['{"a":1}', "delete", '"A"', "update", "[1]", "equal", '{"a":true}']},
]


def members(rng: random.Random, depth: int) -> dict[str, object]:
    return {
        key: members(rng, depth - 1) if depth and rng.random() < 0.4 else tree(rng, rng.choice([0, 0, 1]), KEYS, LEAVES)
        for key in rng.sample(KEYS, rng.randint(1, 3))
    }


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        start = members(rng, 1)
        args = [compact(start)]
        if rng.random() < 0.3:
            other = dict(reversed(start.items()))
            args += ["equal", compact(other | rng.choice([{}, {}, {"a": 1}]))]
        if rng.random() < 0.3:
            args += ["delete", compact(rng.choice([*start, *start, "c"]))]
        for _ in range(rng.randint(1, 3)):
            operand = members(rng, 1) if rng.random() < 0.95 else rng.choice([[], None, 3])
            args += [rng.choice(["update", "existing", "missing", "recursive", "recursive"]), compact(operand)]
        yield {"args": args}
