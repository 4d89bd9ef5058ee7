import random


def key(rng: random.Random, bad: float = 0.04) -> bytes:
    """An AES key; with probability `bad`, one of a wrong size."""
    return rng.randbytes(rng.choice([0, 8, 15, 20, 33] if rng.random() < bad else [16, 16, 24, 32]))


def iv(rng: random.Random, bad: float = 0.04) -> bytes:
    return rng.randbytes(rng.choice([8, 15, 17]) if rng.random() < bad else 16)
