# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, case, leaf, small, value
from jsonschema import Draft202012Validator

VISIBLE = [
    case({"anyOf": [{"type": "string"}, {"type": "integer", "minimum": 5}]}, 3, None, 7),
    case({"oneOf": [{"minimum": 3}, {"type": "integer"}]}, 7),
    case({"items": {"not": {"const": 2}}, "allOf": [{"items": {"type": "string"}}]}, [2, 3]),
    case({"anyOf": [{"required": ["b"]}, {"properties": {"a": {"maxLength": 0}}}]}, {"a": "ab"}),
]


def schema(rng: random.Random, depth: int, instance: object) -> dict[str, object]:
    result = leaf(rng) if not depth or rng.random() < 0.25 else {}
    for _ in range(rng.choice([1, 1, 2]) if depth else 0):
        roll = rng.random()
        if roll < 0.45 and isinstance(instance, dict):
            keys = rng.sample(list(instance), min(2, len(instance)))
            result["properties"] = {key: schema(rng, depth - 1, instance[key]) for key in keys}
        elif roll < 0.45 and isinstance(instance, list) and instance:
            result["items"] = schema(rng, depth - 1, instance[0])
        elif roll < 0.55:
            result.update(rng.choice([{"not": leaf(rng)}, {"required": rng.sample(KEYS, 2)}]))
        else:
            result[rng.choice(["anyOf", "anyOf", "oneOf", "oneOf", "allOf"])] = [
                schema(rng, rng.randrange(depth), instance) for _ in range(rng.randint(2, 3))
            ]
    return result


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        kind = rng.choice(["array", "object", "object", "scalar"])
        instance = value(rng, 2, kind)
        root = schema(rng, 3, instance)
        nested = any(problem.context for problem in Draft202012Validator(root).iter_errors(instance))
        item = case(root, instance, value(rng, 1, kind), value(rng, 0))
        if small(item) and (nested or rng.random() < 0.06):
            yield item
