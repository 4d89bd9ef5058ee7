# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import unicodedata
from collections.abc import Iterator

from inputs import ARABIC, HEBREW, LATIN, span, word

ZWNJ, ZWJ, VIRAMA, FATHA = "\u200c", "\u200d", "\u094d", "\u064e"
GREEK, INDIC = span(0x3B1, 0x3C9), span(0x915, 0x928)

VISIBLE = [
    {"args": ["col·legi"]},
    {"args": [f"ب{FATHA}{ZWNJ}ا١٢"]},
    {"args": [f"क{VIRAMA}{ZWJ}ष・中"]},
    {"args": [f"a{ZWNJ}b\u0375α"]},
]


def piece(rng: random.Random, rtl: bool) -> str:
    """A context-dependent character between neighbours that usually suit it."""
    if rtl:
        options = [
            (
                word(rng, ARABIC, 2) + rng.choice(["ب", "س" + FATHA, "ل", "د"]),
                ZWNJ,
                rng.choice(["", FATHA]) + word(rng, ARABIC, 2),
            ),
            (word(rng, HEBREW, 3), rng.choice("\u05f3\u05f4"), word(rng, HEBREW, 2)),
            (word(rng, ARABIC, 3), word(rng, rng.choice([span(0x660, 0x669), span(0x6F0, 0x6F9)]), 2), ""),
        ]
    else:
        options = [
            (word(rng, LATIN, 3) + "l", "·", "l"),
            (word(rng, GREEK, 3), "\u0375", word(rng, GREEK, 2)),
            (word(rng, INDIC, 3) + VIRAMA, rng.choice([ZWNJ, ZWJ]), word(rng, INDIC, 2)),
            (word(rng, "あんアンー中文x", 3), "・", word(rng, "カなー\U00020000y", 2)),
        ]
    before, middle, after = rng.choice(options)
    return (before + "x" * (rng.random() < 0.05)) + middle + ("" if rng.random() < 0.06 else after)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["·l", "ー・a", "ب١۱", f"ب{ZWJ}ب", f"{ZWNJ}ب", "א\u05f3\u05f4", "\u0375\u0375α", f"क{VIRAMA}{ZWJ}"]:
        yield {"args": [text]}
    while True:
        rtl = rng.random() < 0.45
        text = "".join(piece(rng, rtl) for _ in range(rng.randint(1, 3)))
        if unicodedata.is_normalized("NFC", text):
            yield {"args": [text]}
