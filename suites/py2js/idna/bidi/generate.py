# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ARABIC, HEBREW, LATIN, word

OTHERS = ["123", "۱۲", "١٢", "-+", ",.", "$%", "!☃", "\u200c", "\u0301\u05b4", " ", "é\U00020000", "אب"]
UNASSIGNED = "\u0378\u0379"
# It has one character of each class.
SAMPLES = "aאب1١\u0301 -"

VISIBLE = [
    {"args": ["auto", "שלום", "abc", "1-"]},
    {"args": ["always", "a1\u0301", "1a"]},
    {"args": ["auto", "باب١", "ب1١"]},
    {"args": ["auto", "א-\u05b4", "aא"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["auto", "١", "a١", "۱", "\u0301א"]}
    yield {"args": ["always", "\U00020000-", "a b", "א ב", "ب١۱"]}
    for mode in ("auto", "always"):
        yield {"args": [mode, "a" * 1024, "א" * 1023 + "-"]}
        yield {"args": [mode, "\u0378", "ab\u0379", "1א \u0378\u0379"]}
        yield {"args": [mode, *SAMPLES, *(first + char for first in "aא" for char in SAMPLES)]}
        yield {"args": [mode, *(f"{first}{char}\u05b4\u0301" for first in "aب" for char in SAMPLES)]}
    while True:
        labels = []
        for _ in range(rng.randint(1, 3)):
            letters = rng.choice([LATIN, HEBREW, ARABIC])
            chars = list(word(rng, letters))
            for _ in range(rng.choice([0, 1, 1, 2, 3])):
                chars.insert(rng.randint(int(rng.random() < 0.8), len(chars)), rng.choice(rng.choice(OTHERS)))
            if rng.random() < 0.03:
                chars.insert(rng.randint(0, len(chars)), rng.choice(UNASSIGNED))
            labels.append("".join(chars))
        yield {"args": [rng.choice(["auto", "always"]), *labels]}
