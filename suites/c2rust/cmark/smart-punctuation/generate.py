# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ['"Hello," she said, "it\'s \'fine\'."']},
    {"args": ["a-b a--b a---b a-----b a-------b", "wait.. wait... wait...."]},
    {"args": ["'tis the '90s", "a (\"'b'\") c)'d \" e"]},
    {"args": ['a \\"b\\" 5\\\'2" c\\--d']},
]
WORDS = [
    "it's",
    "dogs'",
    "'tis",
    "word",
    "a",
    "42",
    "no,",
    "yes!",
    "so?",
    "(x)",
    "y]",
    "'",
    '"',
    '\\"',
    "\\'",
    "\\-",
    "\\.",
]


def phrase(rng: random.Random, depth: int) -> str:
    text = ""
    for _ in range(rng.randint(1, 4)):
        pick = rng.random()
        if pick < 0.35 and depth:
            opener, closer = rng.choice(['""', '""', "''", "''", "()"])
            text += opener + phrase(rng, depth - 1) + closer
        elif pick < 0.55:
            text += rng.choice(["-" * rng.randint(1, 13), "." * rng.randint(1, 7)])
        else:
            text += rng.choice(WORDS)
        text += rng.choice(["", " ", " "])
    return text.rstrip()


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [rng.choice(["So ", "A", '"', "'"]) + phrase(rng, 2) for _ in range(rng.randint(1, 3))]}
