# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import PUNCTUATION, SPACES, around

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
WORDS += ["é", "日本", "😀", "«", "\u2014", "\xa0", "\u3002", "\tx", "x\nY", "x \r\n  y", "x\r'z"]
EDGES = "\x80\u07ff\u0800\ud7ff\ue000\ufeff\ufffd\U00010000\U0010ffff"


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
    return text.rstrip(" ")


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["So " + " ".join(f'{mark}"a' for mark in [*around(PUNCTUATION), *EDGES])]}
    yield {"args": [f"""So {space}" a "{space}a" b'{space}'c""" for space in [*around(SPACES), *EDGES, "\t"]]}
    for quote in "'\"":
        sides = [" ", "a", "(", ")", "]", "!", "é", "«"]
        yield {"args": [f"A {quote}b {before}{quote}{after}c d{quote}" for before in sides for after in sides]}
        yield {"args": [f"A {before}{quote}{after}c d{quote}" for before in sides for after in sides]}
    yield {"args": [f"a{'-' * count}b{'.' * count}" for count in range(1, 26)] + ["a-", "a--", "a.", "a..", "a!", "a"]}
    yield {
        "args": ["\ufeff'a'", '\ufeff"\ufeff', " 'a'\n", '   "a\r\n   b"\r', "a'\t\n'b \rc\t", "a ", "'", '"', "\uff21"]
    }
    yield {"args": ["\n".join(f"\"line {number}'s -- 'end'...\"" for number in range(40))]}
    while True:
        yield {"args": [rng.choice(["So ", "A", '"', "'"]) + phrase(rng, 2) for _ in range(rng.randint(1, 3))]}
