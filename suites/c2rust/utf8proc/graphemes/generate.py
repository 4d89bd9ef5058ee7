# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["65", "301", "D", "A", "4E2D"]},
    {"args": ["1F469", "1F3FD", "200D", "2764", "FE0F", "1F1EB", "1F1F7", "1F1E9"]},
    {"args": ["1112", "1161", "11AB", "AC01", "1161"]},
    {"args": ["915", "94D", "924", "93F", "600", "61"]},
]
# There is one of each class and conjunct role.
KINDS = [0xD, 0xA, 0, 0x61, 0x915, 0x94D, 0x301, 0xFE0F, 0x200D, 0x93F, 0x600, 0x1100, 0x1161, 0x11A8, 0xAC00, 0xAC01]
KINDS += [0x1F1E6, 0x2764]
SEQUENCES = ["915 94D 915 94D 915 915", "915 301 94D 200D 94D 301 915", "915 301 915", "61 94D 915", "915 94D FE0F 915"]
SEQUENCES += ["2764 301 FE0F 200D 2764 200D 2764 2764", "2764 200D 200D 2764", "61 200D 2764", "2764 301 2764"]
SEQUENCES += ["1F1E6 1F1E6 1F1E6 1F1E6 1F1E6", "1F1E6 301 1F1E6 1F1E6", "0 10FFFD 10FFFF 110000 301 7FFFFFFF"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": []}
    yield {"args": [f"{c:X}" for first in KINDS for second in KINDS for c in (first, second, 0x20)]}
    # The first character of all sets up the state in a way of its own.
    for sequence in SEQUENCES:
        yield {"args": f"{sequence} 20 {sequence}".split()}
    while True:
        consonant, picture = rng.randint(0x915, 0x928), rng.randint(0x1F466, 0x1F469)
        syllable = rng.randint(0xAC00, 0xD7A3)
        jamo = [rng.randint(0x1100, 0x1112), rng.randint(0x1161, 0x1175), rng.randint(0x11A8, 0x11C2)]
        themes = [
            [0xD, 0xA, 9, 0x200B, 0x20, 0x301, 0x600, rng.randint(0x61, 0x7A), rng.randint(0x4E00, 0x4EFF)],
            [consonant] * 4 + [0x94D] * 3 + [0x93C, 0x200D, 0x93F, 0xFE0F],
            [picture, picture, 0x2764, 0x200D, 0x200D, 0x200D, 0xFE0F, rng.randint(0x1F3FB, 0x1F3FF)],
            [*jamo, syllable, syllable - (syllable - 0xAC00) % 28],
            [rng.randint(0x1F1E6, 0x1F1FF) for _ in range(5)] + [0x301, 0x600],
        ]
        points = [c for theme in rng.choices(themes, k=3) for c in rng.choices(theme, k=rng.randint(2, 7))]
        yield {"args": [f"{c:X}" for c in points]}
