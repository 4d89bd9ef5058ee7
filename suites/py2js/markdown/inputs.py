"""Input makers shared by the markdown generators."""

import random

WORDS = ["ant", "bee", "Cat", "dog", "elm", "fig", "gnu", "hop", "ivy", "jam"]


def words(rng: random.Random, most: int = 2) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))


def case(text: str, *args: str) -> dict[str, object]:
    return {"args": list(args), "stdin": text}
