# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import prose

VISIBLE = [
    {"args": [s]}
    for s in [
        "The ponies are hopping and hoping",
        "Relational generalizations, agreed!",
        "yelling at happy controllers v1.2",
        "it is a",
    ]
]
ROOTS = [
    "hop",
    "relat",
    "gener",
    "form",
    "control",
    "happ",
    "y",
    "yell",
    "sens",
    "electr",
    "adopt",
    "agr",
    "r",
    "play",
    "syst",
    "analo",
    "fix",
    "at",
    "depend",
    "poss",
]
ENDINGS = "s sses ies eed ed ing y e ational tional ency ancy izer bly ally ently ely ously ization ation ator alism iveness fulness ousness ality ivity bility logy icate ative alize icity ical ful ness al ance ence er ic able ible ant ement ment ent ion ism ate ity ous ive ize led"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        vocabulary = [
            rng.choice(ROOTS) + rng.choice(ENDINGS.split()) + rng.choice(["", "", "", "s", "ed", "ing"])
            for _ in range(14)
        ]
        yield {"args": [prose(rng, [*vocabulary, "the", "your", "with", "x", "ox", "v1.2"], rng.randint(6, 13))]}
