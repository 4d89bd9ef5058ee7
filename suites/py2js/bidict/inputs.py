import random

KEYS = ["a", "b", "c", "d", "e", "f", "g", "10", "2"]
VALUES = ["p", "q", "r", "s", "t", "u", "v", "7", "a"]


def unique_pairs(rng: random.Random, low: int, high: int) -> list[str]:
    count = rng.randint(low, high)
    return [f"{k}={v}" for k, v in zip(rng.sample(KEYS, count), rng.sample(VALUES, count))]


def any_pair(rng: random.Random) -> str:
    return f"{rng.choice(KEYS)}={rng.choice(VALUES)}"
