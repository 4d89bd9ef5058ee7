import random

WORDS = [
    "hello",
    "world",
    "Bitcoin",
    "ledger",
    "42",
    "key",
    "coin",
    "-x",
    "a",
    "Zebra",
    "0",
    "block!",
    "wallet_7",
    "(fee)",
]


def payload(rng: random.Random, longest: int = 32) -> bytes:
    """Random bytes, often with zero bytes in front."""
    return bytes(rng.choice([0, 0, 0, 1, 2, 5])) + rng.randbytes(rng.randint(1, longest))


def phrase(rng: random.Random) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(1, 5)))


def replace_one(rng: random.Random, text: str, choices: str) -> str:
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(choices) + text[at + 1 :]
