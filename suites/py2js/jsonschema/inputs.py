"""Input makers shared by the jsonschema generators."""

import json
import random

KEYS = ["a", "b", "c", "x1", "x y"]
TYPES = ["integer", "string", "array", "object", "null", "boolean"]


def case(*values: object) -> dict[str, object]:
    return {"args": [json.dumps(item, ensure_ascii=False, separators=(",", ":")) for item in values]}


def value(rng: random.Random, depth: int, kind: str = "") -> object:
    kind = kind or rng.choice(["scalar"] * 4 + ["array", "object"] * (depth > 0))
    if kind == "array":
        return [value(rng, depth - 1) for _ in range(rng.randint(0, 4))]
    if kind == "object":
        return {key: value(rng, depth - 1) for key in rng.sample(KEYS, rng.randint(1, 4))}
    return rng.choice([2, 3, 7, 12, -4, "", "ab", "it's", "ab", None, True])


def leaf(rng: random.Random) -> dict[str, object]:
    choices = [
        ("type", rng.choice(TYPES[:2])),
        ("type", rng.choice(TYPES)),
        ("minimum", rng.randint(3, 9)),
        ("maxLength", rng.randint(0, 3)),
        ("const", value(rng, 0)),
    ]
    return dict(rng.sample(choices, rng.choice([1, 1, 2])))


def small(item: dict[str, object]) -> bool:
    return len(json.dumps(item)) < 340
