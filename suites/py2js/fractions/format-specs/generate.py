# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ratio

VISIBLE = [
    {"args": args}
    for args in [
        ["22/7", ".3f", ".2e", "g", ".1%"],
        ["-1234567/2", "*^16,", "015,.2f", "=+14_.0f"],
        ["3", "#", "#.0f", "#.3g", ""],
        ["1/3", "d", "08", ">08.2f"],
    ]
]


def specifier(rng: random.Random) -> str:
    def maybe(text: str, chance: float) -> str:
        return text if rng.random() < chance else ""

    if rng.random() < 0.025:
        return rng.choice(["d", ".2", "z", "010", "<010f", ".f", ".02f", ",_f", "#+f", "n", "10s", "#zf"])
    align = maybe(maybe(rng.choice("*0 <x#é"), 0.6) + rng.choice("<>=^"), 0.4)
    start = align + maybe(rng.choice("+- "), 0.35)
    width, group = maybe(str(rng.randint(0, 24)), 0.6), maybe(rng.choice(",_"), 0.35)
    if rng.random() < 0.2:
        return start + maybe("#", 0.4) + width + group
    zero = maybe("0", 0.5) if width and not align else ""
    precision = maybe(f".{rng.choice([0, 0, 1, 2, 3, 5, 12, 25])}", 0.8)
    return start + maybe("z", 0.2) + maybe("#", 0.2) + zero + width + group + precision + rng.choice("eEfFggG%")


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["0", "e", "g", "#g", ".0e", "#.0e", "%", "#"]}
    yield {"args": ["-1/1000", ".2f", "z.2f", "+z.0%", "z.0e"]}
    yield {"args": ["1999999/2", "g", ".7g", ".5e", ".0f", ".0g"]}
    yield {"args": ["1/10000", "g", "#.2G", "08,.1f", "07,.1f", "06,.1f", "0f"]}
    yield {"args": ["5/200000", "g", ".0e", ".5f"]}
    while True:
        yield {"args": [ratio(rng, rng.choice([3, 7, 20])), *(specifier(rng) for _ in range(rng.randint(4, 8)))]}
