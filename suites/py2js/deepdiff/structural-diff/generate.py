# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from typing import Any

from inputs import compact, document, mutate


def case(threshold: str, old: object, new: object) -> dict[str, object]:
    return {"args": [threshold], "stdin": f"{compact(old)}\n{compact(new)}\n"}


VISIBLE = [
    case("0.33", {"a": 2, "b": [{"x": 3}, 4], "c": None}, {"a": "2", "b": [{"y": 3}], "d": True}),
    case("0", [2, 3, 4, 5, 6, 7], [9, 2, 3, 8, "x", 5, 6]),
    case("0.33", {"t": "a\nb\nc\nd\ne\nf"}, {"t": "a\nb\nc\nd\nE\nf\ng"}),
    case("half", [], []),
]
KEYS = ["a", "b", "id", "name", "tags", "Z"]
LEAVES = [None, True, False, 2, 3, 4, 5, 17, "x", "y", "2", "some text"]


def edited(rng: random.Random, items: list[Any], pool: list[Any]) -> list[Any]:
    items = list(items)
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(items))
        items[start : start + rng.randint(0, 2)] = rng.choices(pool, k=rng.randint(0, 2))
    return items


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case("0.33", [], [])
    yield case("0.33", {}, [])
    yield case("0.33", {"a": 2}, {})
    yield case("0", [2, 3, 4, 5], [5, 2, 3, 4])
    yield case("0", ["a\n", "", "a\nb"], ["a", "b\nc", "a"])
    yield case("0", list("abcdefghijklmnop"), list("bcdeXYfghijkZmnopq"))
    while True:
        old = document(rng, KEYS, LEAVES) if rng.random() < 0.6 else {}
        new = mutate(rng, old, KEYS, LEAVES)
        if isinstance(old, dict):
            if not old or rng.random() < 0.3:
                old["seq"] = rng.choices(LEAVES, k=rng.randint(4, 12))
                new["seq"] = edited(rng, old["seq"], LEAVES)
            if rng.random() < 0.35:
                lines = rng.choices("abcdefgh", k=rng.randint(1, 16))
                old["text"], new["text"] = "\n".join(lines), "\n".join(edited(rng, lines, ["a", "b", "N", ""]))
        yield case(rng.choice(["0", "0.33", "0.33", "0.5", "0.9"]), old, new)
