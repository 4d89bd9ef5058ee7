import random

CHARSET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"


def prefix(rng: random.Random) -> str:
    return rng.choice(["bc", "bc", "tb", "bcrt", "ltc", "cosmos", "a", "x1y", "age-key", "?", "42"])


def values(rng: random.Random, shortest: int, longest: int) -> list[int]:
    return [rng.randrange(32) for _ in range(rng.randint(shortest, longest))]


def damage(rng: random.Random, text: str) -> str:
    """Replace, drop or capitalise one character, or cut the text short."""
    at = rng.randrange(len(text))
    middle = rng.choice([rng.choice(CHARSET), rng.choice("bio1 é"), "", text[at].upper()])
    return text[:at] if rng.random() < 0.15 else text[:at] + middle + text[at + 1 :]
