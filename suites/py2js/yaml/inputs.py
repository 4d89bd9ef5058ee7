"""Input makers shared by the yaml generators."""

import json
import random

WORDS = ["ant", "bee", "Cat", "dog", "elm", "fig", "gnu", "meadow", "lantern"]


def words(rng: random.Random, most: int = 2) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))


def case(text: str, *args: str) -> dict[str, object]:
    return {"args": list(args), "stdin": text}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
