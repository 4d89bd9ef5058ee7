# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case

VISIBLE = [
    case({"type": "integer", "minimum": 3}, 4.0, 2.5, True),
    case({"maxLength": 1, "pattern": "^[a-z]+$"}, "😀", "it's", 7),
    case({"enum": [1, "a", None]}, 1.0, True),
    case({"multipleOf": 0.1, "exclusiveMaximum": 1}, 0.3, 0.5, 1),
]


def number(rng: random.Random) -> float:
    return rng.choice([rng.randint(-3, 12), rng.randint(0, 2), rng.randint(-20, 60) / 10, float(rng.randint(0, 6))])


def scalar(rng: random.Random) -> object:
    return rng.choice(
        [
            number(rng),
            number(rng),
            rng.choice(["", "a", "abc", "it's", "é😀", "A1", "2024"]),
            rng.choice([None, True, False, "ab"]),
        ]
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        kinds = ["integer", "number", "string", "null", "boolean"]
        options = [(name, number(rng)) for name in ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]]
        options += [
            ("type", rng.choice([rng.choice(kinds), rng.sample(kinds, 2)])),
            ("multipleOf", rng.choice([2, 3, 0.5, 0.1, 2.0])),
            ("minLength", rng.randint(1, 3)),
            ("maxLength", rng.randint(0, 3)),
            ("pattern", rng.choice(["^[a-z]+$", "[0-9]", "^a", "b|1$", "^[A-Z0-9]{2,3}$"])),
            rng.choice([("const", scalar(rng)), ("enum", [scalar(rng) for _ in range(3)])]),
        ]
        yield case(dict(rng.sample(options, rng.randint(2, 5))), *[scalar(rng) for _ in range(5)])
