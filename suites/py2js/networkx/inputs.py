import random


def names(rng: random.Random, low: int, high: int) -> list[str]:
    return rng.sample("abcdefghijkl", rng.randint(low, high))
