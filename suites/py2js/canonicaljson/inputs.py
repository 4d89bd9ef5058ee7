"""Input makers shared by the canonicaljson generators."""

import json
import random

PIECES = [
    "a",
    "b",
    "Z",
    "10",
    "9",
    "_",
    " ",
    "key",
    "é",
    "日",
    "ｚ",
    "😀",
    '"',
    "\\",
    "/",
    "\n",
    "\t",
    "\x01",
    "\x7f",
    "\u2028",
]


def text(rng: random.Random) -> str:
    return "".join(rng.choices(PIECES, k=rng.choice([0, 1, 1, 2, 2, 3])))


def value(rng: random.Random, depth: int, top: bool = True) -> object:
    if top or (depth and rng.random() < 0.45):
        items = [value(rng, depth - 1, False) for _ in range(rng.randint(top, 4))]
        return items if rng.random() < 0.4 else {text(rng): item for item in items}
    return rng.choice([None, True, False, rng.randint(-999, 9999), rng.randint(0, 9), text(rng), text(rng)])


def document(rng: random.Random, depth: int) -> str:
    """Small JSON text; about one in eight holds a constant that cannot be encoded."""
    while True:
        item = value(rng, depth)
        if rng.random() < 0.13:
            item = {"k": item, text(rng): [1, float(rng.choice(["nan", "inf", "-inf"]))]}
        result = json.dumps(item, ensure_ascii=rng.random() < 0.3, separators=(",", ":"))
        if len(result) < 220:
            return result
