# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, tree

KEYS = ["a", "B", "ab", "Zed", "_", "x/y", "m~n", "", "10", "9"]
LEAVES = [0, 1, -7, "x", "X", True, False, None]

VISIBLE = [
    {"args": ["exact", '{"b":1,"a":[1,2,3],"C":0}', '{"a":[5],"x/y":{"z":1,"k":2},"b":1}']},
    {"args": ["fold", '{"Key":true,"a":"x"}', '{"key":false,"A":"x"}']},
    {"args": ["exact", "[[]]", "[[1,2],null]"]},
    {"args": ["exact", '{"b":1,"a":2}', "[]"]},
]


def vary(rng: random.Random, value: object, chance: float) -> object:
    if rng.random() < chance:
        return tree(rng, 1, KEYS, LEAVES)
    if isinstance(value, list):
        kept = [vary(rng, item, 0.25) for item in value[: rng.choice([1, 4, 4])]]
        return kept + [tree(rng, 1, KEYS, LEAVES) for _ in range(rng.choice([0, 0, 1, 2]))]
    if isinstance(value, dict):
        return {
            key.swapcase() if rng.random() < 0.25 else key: vary(rng, value.get(key, 1), 0.25)
            for key in rng.sample(KEYS, len(KEYS))
            if rng.random() < (0.8 if key in value else 0.1)
        }
    return value


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["exact", "1", "1"]}
    yield {"args": ["fold", '"a"', '"A"']}
    values = [0, 1, -1, 10, "", "a", "A", "ab", True, False, None, [], [0], [0, 1], {}, {"a": 0}, {"A": 0}]
    keys = ["", "@", "A", "b", "Z", "[", "`", "{", "~", "/", "~/", "//~~a", " ", "!", "aa", "AB", "aac", "k" * 300]
    for mode in ("exact", "fold"):
        yield {"args": [mode, compact([a for a in values for _ in values]), compact(values * len(values))]}
        yield {"args": [mode, compact([list(range(12)), [], [1]]), compact([[], list(range(12)), [1]])]}
        for count in (0, 1, 9, len(keys)):
            some = {key.swapcase(): {key: 1} for key in rng.sample(keys, count)}
            whole = {key: {key: 0} for key in rng.sample(keys, len(keys))}
            yield {"args": [mode, compact([some, whole]), compact([whole, some])]}
    while True:
        value = tree(rng, rng.choice([2, 2, 2, 2, 3]), KEYS, LEAVES)
        yield {"args": [rng.choice(["exact", "fold"]), compact(value), compact(vary(rng, value, 0.03))]}
