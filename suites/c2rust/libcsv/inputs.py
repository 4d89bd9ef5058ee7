"""Input makers shared by the libcsv generators."""

import random

WORDS = ["id", "name", "Ada", "New York", "42", "-3.5", "a b  c", "x", "café", "C:\\tmp", "n/a"]


def field(rng: random.Random, delimiter: str, quote: str, spaces: str, ends: list[str], sloppy: float) -> str:
    """One field as written in a file; `sloppy` is the chance of a misplaced quote."""
    pad = ["", "", "", rng.choice(spaces), rng.choice(spaces) * 2]
    word = rng.choice(WORDS)
    if rng.random() < sloppy:
        text = rng.choice(["wQw", "QwQw", "QwQSQwQ", "QwQSw", "wSQQ", "Qw", "QwQSQ", "QwQSQQwQ"])
        text = text.replace("Q", quote).replace("S", rng.choice(spaces)).replace("w", word)
    elif rng.random() < 0.4:
        pieces = [word, word, delimiter, quote * 2, rng.choice(spaces), rng.choice(ends)]
        text = quote + "".join(rng.choices(pieces, k=rng.randrange(4))) + quote
    else:
        text = word if rng.random() < 0.8 else ""
    return rng.choice(pad) + text + rng.choice(pad)


def document(
    rng: random.Random,
    sloppy: float,
    delimiter: str = ",",
    quote: str = '"',
    spaces: str = "  \t",
    ends: tuple[str, ...] = ("\n", "\n", "\r\n", "\r"),
) -> str:
    text = ""
    for _ in range(rng.randint(1, 5)):
        fields = [field(rng, delimiter, quote, spaces, list(ends), sloppy) for _ in range(rng.randint(1, 4))]
        text += delimiter.join(fields) + rng.choice(ends) * rng.choice([1, 1, 1, 2])
    return text if rng.random() < 0.6 else text[:-1]
