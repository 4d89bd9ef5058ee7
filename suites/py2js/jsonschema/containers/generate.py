# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, case, leaf, small, value

VISIBLE = [
    case(
        {"required": ["a", "b"], "properties": {"a": {"type": "string"}}, "additionalProperties": False},
        {"c": 2, "a": 3},
    ),
    case({"prefixItems": [{"minimum": 5}], "items": False, "uniqueItems": True}, [2, 2, "ab"], [7]),
    case({"contains": {"type": "integer"}, "minContains": 2}, [3, "ab"], []),
    case({"additionalProperties": {"maxItems": 0}}, {"x y": [None]}, 7),
]


def schema(rng: random.Random, depth: int, kind: str = "") -> dict[str, object]:
    if not kind and (not depth or rng.random() < 0.7):
        return leaf(rng)
    if (kind or rng.choice(["array", "object"])) == "array":
        options = [
            {"items": rng.choice([False, schema(rng, depth - 1)])},
            {"prefixItems": [schema(rng, depth - 1) for _ in range(rng.randint(1, 2))]},
            {"contains": leaf(rng), **rng.choice([{}, {"minContains": rng.choice([0, 2, 3])}, {"maxContains": 1}])},
            {"uniqueItems": True},
            {rng.choice(["minItems", "maxItems"]): rng.randint(0, 3)},
        ]
    else:
        options = [
            {"properties": {key: schema(rng, depth - 1) for key in rng.sample(KEYS, 2)}},
            {"additionalProperties": rng.choice([False, False, schema(rng, depth - 1)])},
            {"patternProperties": {key: leaf(rng) for key in rng.sample(["^x", "[ab]", "1$"], rng.randint(1, 2))}},
            rng.choice(
                [{"required": rng.sample(KEYS, 2)}, {"dependentRequired": {rng.choice(KEYS): rng.sample(KEYS, 2)}}]
            ),
            rng.choice(
                [
                    {"propertyNames": {"maxLength": rng.randint(1, 2)}},
                    {rng.choice(["minProperties", "maxProperties"]): rng.randint(0, 3)},
                ]
            ),
        ]
    return {key: item for option in rng.sample(options, rng.randint(2, 4)) for key, item in option.items()}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        kind = rng.choice(["array", "object"])
        item = case(schema(rng, 2, kind), value(rng, 2, kind), value(rng, 1, kind))
        if small(item):
            yield item
