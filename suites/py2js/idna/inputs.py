import random


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


LATIN = span(0x61, 0x7A)
HEBREW = span(0x5D0, 0x5EA)
ARABIC = span(0x627, 0x63A) + span(0x641, 0x64A)
SCRIPTS = [
    LATIN * 3 + span(0xDF, 0xF6) + span(0xF8, 0xFF),
    span(0x3B1, 0x3C9),
    span(0x430, 0x44F),
    span(0x3041, 0x3093),
    span(0x4E00, 0x4FFF) + span(0x20000, 0x2003F),
]


def word(rng: random.Random, letters: str, longest: int = 7) -> str:
    return "".join(rng.choices(letters, k=rng.randint(1, longest)))


def label(rng: random.Random) -> str:
    """A valid left-to-right label."""
    text = word(rng, rng.choice([LATIN, *SCRIPTS]))
    return text + rng.choice(["", "", "", "7", "-" + word(rng, rng.choice(SCRIPTS), 3), "q\u0301"])


def broken_label(rng: random.Random) -> str:
    text = label(rng)
    return rng.choice(
        ["-" + text, text + "-", "aé--" + text, "\u0301" + text, text + "e\u0301", text + rng.choice("_☃÷É!")]
    )
