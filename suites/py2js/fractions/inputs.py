import random


def integer(rng: random.Random, digits: int) -> int:
    """A non-negative integer whose length is uniform up to `digits`."""
    return rng.randrange(10 ** rng.randint(1, digits))


def ratio(rng: random.Random, digits: int) -> str:
    denominator = rng.choice([1, 2, 8, 40, 1000]) if rng.random() < 0.35 else integer(rng, digits) + 1
    return f"{rng.choice(['', '', '-'])}{integer(rng, digits)}/{denominator}"
