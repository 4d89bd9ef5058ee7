"""Input makers shared by the libtommath generators."""

import random


def natural(rng: random.Random, bits: int) -> int:
    """A non-negative integer of up to about `bits` bits, often next to a word boundary."""
    roll = rng.random()
    if roll < 0.15:
        return rng.randrange(20)
    if roll < 0.3:
        return 2 ** rng.choice([n for n in (8, 32, 60, 64, 120, 128, 192) if n <= bits]) + rng.randint(-1, 1)
    return rng.getrandbits(rng.randint(8, bits))


def integer(rng: random.Random, bits: int) -> int:
    return natural(rng, bits) * rng.choice([1, 1, -1])
