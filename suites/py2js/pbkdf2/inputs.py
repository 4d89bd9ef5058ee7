import random

WORDS = ["correct", "horse", "battery", "staple", "pässword", "-1", "NaCl", "鍵", "🔑", "Tr0ub4dor&3", " "]


def text(rng: random.Random) -> str:
    """A passphrase or salt, now and then longer than a hash block."""
    return "".join(rng.choices(WORDS, k=rng.choice([1, 1, 2, 2, 3, 4, 13])))


def iterations(rng: random.Random, bad: float = 0.12) -> str:
    return str(rng.choice([0, -1, -20]) if rng.random() < bad else rng.choice([1, 2, rng.randint(3, 60)]))
