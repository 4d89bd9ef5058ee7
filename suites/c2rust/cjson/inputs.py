"""Random JSON values and text."""

import json
import random
from collections.abc import Callable


def tree(rng: random.Random, depth: int, keys: list[str], leaves: list[object]) -> object:
    """A random value; below depth 2 it may be a leaf."""
    if depth <= 0 or (depth < 2 and rng.random() < 0.5):
        return rng.choice(leaves)
    size = rng.randint(0 if depth < 2 else 2, 4)
    if rng.random() < 0.4:
        return [tree(rng, depth - 1, keys, leaves) for _ in range(size)]
    return {key: tree(rng, depth - 1, keys, leaves) for key in rng.sample(keys, size)}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def text(rng: random.Random, depth: int, keys: list[str], atom: Callable[[random.Random], str]) -> str:
    """JSON text with uneven spacing; keys are given as source text and may repeat."""
    if depth <= 0 or (depth < 2 and rng.random() < 0.55):
        return atom(rng)
    items = [text(rng, depth - 1, keys, atom) for _ in range(rng.randint(0 if depth < 2 else 2, 4))]
    comma = rng.choice([",", ", ", ",\n", " ,\t"])
    if rng.random() < 0.45:
        return "[" + comma.join(items) + "]"
    return "{" + comma.join(f'"{rng.choice(keys)}":{rng.choice(["", " "])}{item}' for item in items) + "}"


def real(rng: random.Random) -> str:
    digits = f"{rng.choice(['', '-'])}{rng.randrange(1000)}.{rng.randrange(10 ** rng.choice([1, 2, 3, 14]))}"
    return digits + rng.choice(["", "", "", f"e{rng.randint(-9, 20)}", f"E{rng.randint(-200, 200):+d}"])


def string(rng: random.Random) -> str:
    pieces = [
        "a",
        "text",
        " ",
        "/",
        "é",
        "€",
        "😀",
        "\\n",
        "\\t",
        '\\"',
        "\\\\",
        "\\/",
        "\\b\\f\\r",
        "\\u001f",
        "\\u007F",
    ]
    return '"' + "".join(rng.choices([*pieces, "\\u00e9", "\\ud83d\\uDE00"], k=rng.randint(0, 3))) + '"'
