# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["text", "headers", "9"], "stdin": '[{"name": "Ada Lovelace", "id": 1}, {"id": 22, "x": 0}]'},
    {"args": ["auto", "headers", "2", "lines"], "stdin": '{"b": [1, ["<x>"]], "a": {"k": null}}'},
    {"args": ["horizontal", "bare", "1", "packed"], "stdin": '[[1, "it\'s"], [true]]'},
    {"args": ["diagonal", "headers", "1", "lines"], "stdin": "[1]"},
]
KEYS = ["id", "name", "Zip", "a&b", "qty"]


def cell(rng: random.Random, depth: int) -> object:
    if depth and rng.random() < 0.25:
        return grid(rng, depth - 1, 0, 2)
    return rng.choice(
        [
            None,
            True,
            False,
            rng.randint(-9, 9),
            rng.randint(0, 99999),
            "",
            "tea",
            "<b>",
            "it's",
            'a "b"',
            "'\"",
            "R&D dept",
        ]
    )


def grid(rng: random.Random, depth: int, low: int, high: int) -> object:
    def record() -> dict[str, object]:
        return {key: cell(rng, depth) for key in rng.sample(KEYS, rng.randint(low, high))}

    def row() -> list[object]:
        return [cell(rng, depth) for _ in range(rng.randint(low, high))]

    kind = rng.randrange(6)
    if kind == 0:
        return record()
    if kind == 1:
        return [cell(rng, 0), *row()]
    return [record() if kind < 4 else row() for _ in range(rng.randint(low, high))]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["[]", "{}", "[[], []]"]:
        yield {"args": ["text", "headers", "0"], "stdin": text}
        yield {"args": ["horizontal", "headers", "2", "lines"], "stdin": text}
    while True:
        headers = rng.choice(["headers", "headers", "bare"])
        if rng.random() < 0.35:
            args = ["text", headers, str(rng.choice([0, 0, 4, 7, 12]))]
        else:
            style = rng.choices(["auto", "horizontal", "vertical", "sideways"], [3, 2, 2, 1])[0]
            args = [style, headers, str(rng.randint(1, 3)), rng.choice(["lines", "packed"])]
        yield {"args": args, "stdin": json.dumps(grid(rng, 2, 1, 3), separators=(",", ":"))}
