"""Input makers shared by the whoosh generators."""

import random

WORDS = ["red", "fox", "index", "river", "search", "stone", "owl", "quick", "meadow", "lantern"]


def prose(rng: random.Random, vocabulary: list[str], count: int) -> str:
    gaps = [" "] * 12 + [", ", ". ", ". ", "! ", "... ", "-", " & ", "'s "]
    parts = [
        rng.choice([word, word, word, word.title(), word.upper()]) + rng.choice(gaps)
        for word in rng.choices(vocabulary, k=count)
    ]
    return "".join(parts).rstrip()
