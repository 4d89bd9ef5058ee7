# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compressible, edges

VISIBLE = [
    {"args": ["3", "100"], "stdin": "to be or not to be, to see or not to see, that is the question"},
    {"args": ["6", "100"], "stdin": "abcde-bcdefghij-hijklmnopqrstuv-abcdefghijklmnopqrstuv and the end"},
    {"args": ["8", "100"], "stdin": "abbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababba"},
    {"args": ["4", "9"], "stdin": "a" * 40},
]


def overlapping(rng: random.Random) -> str:
    """Ever longer overlapping slices of a phrase, then the phrase, so that several matches compete."""
    phrase = rng.randbytes(60).hex()
    slices, start, length = [], 0, rng.randint(5, 26)
    for _ in range(rng.randint(3, 4)):
        slices.append(phrase[start : start + length])
        start += rng.choice([rng.randint(1, length - 2), length - rng.randint(2, 4)])
        length += rng.randint(1, 8)
    return "-".join([*slices, phrase, "the end"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ("", "a" * 12, "a" * 13, "a" * 280):
        yield {"args": ["5", "14"], "stdin": text}
    for text, capacity in edges(rng):
        yield {"args": [str(rng.randint(3, 8)), str(capacity)], "stdin": text}
    for level in range(3, 9):
        yield {"args": [str(level), "8192"], "stdin": "".join(rng.choices("aab", k=2500))}
        yield {"args": [str(level), "8192"], "stdin": "".join(overlapping(rng) for _ in range(24))[:4096]}
    while True:
        size = rng.randint(60, 340)
        few_letters = "".join(rng.choices("aabbc"[: rng.randint(3, 5)], k=size))
        text = rng.choice([compressible(rng, size), few_letters, overlapping(rng)])
        capacity = rng.randint(len(text) // 4, len(text) * 3 // 4) if rng.random() < 0.2 else 8192
        yield {"args": [str(rng.choice([3, 3, 4, 5, 6, 7, 8])), str(capacity)], "stdin": text}
