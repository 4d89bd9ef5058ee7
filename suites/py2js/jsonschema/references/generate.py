# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, case, leaf, small, value

VISIBLE = [
    case(
        {
            "$ref": "#/$defs/a~1b",
            "unevaluatedProperties": False,
            "$defs": {"a/b": {"properties": {"a": {"minimum": 5}}}},
        },
        {"c": 2, "a": 3, "b": 7},
    ),
    case(
        {"if": {"prefixItems": [{"const": 2}]}, "then": {"contains": {"type": "string"}}, "unevaluatedItems": False},
        [2, "ab", 7],
        [3],
    ),
    case({"items": {"$ref": "#"}, "$ref": "#top", "$defs": {"n": {"$anchor": "top", "type": "array"}}}, [[], [2]]),
    case({"type": "string", "$ref": "#/$defs/gone"}, 2),
]


def part(rng: random.Random, kind: str) -> dict[str, object]:
    child = {"$ref": "#"} if rng.random() < 0.1 else rng.choice([{}, leaf(rng)])
    if kind == "array":
        return rng.choice(
            [{"prefixItems": [child] + [{}] * rng.randint(0, 2)}] * 3
            + [{"contains": leaf(rng)}] * 2
            + [{"items": child}]
        )
    first, second = rng.sample(KEYS, 2)
    return rng.choice(
        [
            {"properties": {first: child}},
            {"properties": {first: child, second: {}}},
            {"required": [first], "properties": {first: child}},
        ]
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        kind = rng.choice(["array", "object", "object"])
        name, pointer = rng.choice(
            [
                ("n", "#/$defs/n"),
                ("a/b", "#/$defs/a~1b"),
                ("m~", "#/$defs/m~0"),
                ("x y", "#/$defs/x%20y"),
                ("n", "#top"),
            ]
        )
        target = {**({"$anchor": "top"} if pointer == "#top" else {}), **part(rng, kind)}
        options = [
            part(rng, kind),
            {rng.choice(["allOf", "anyOf"]): [part(rng, kind), part(rng, kind)]},
            {
                "if": part(rng, kind),
                **{branch: part(rng, kind) for branch in rng.choice([["then"], ["else"], ["then", "else"]])},
            },
        ]
        chosen = rng.sample(options, rng.randint(1, 2))
        broken = rng.random() < 0.06
        if broken or rng.random() < 0.7:
            chosen.append({"$ref": pointer + "x" * broken, "$defs": {name: target}})
        rng.shuffle(chosen)
        chosen.append(
            {"unevaluatedItems" if kind == "array" else "unevaluatedProperties": rng.choice([False, False, leaf(rng)])}
        )
        item = case(
            {key: item for option in chosen for key, item in option.items()}, value(rng, 2, kind), value(rng, 1, kind)
        )
        if small(item):
            yield item
