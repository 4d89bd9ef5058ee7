# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import string
from collections.abc import Iterator

VISIBLE = [
    {"args": args}
    for args in [
        ["-", "parseHTTPResponse2Json"],
        ["_", "first_post__draft", "_private"],
        ["-", "Hello, World! (v2.0)"],
        ["+", "?!", "a\\b c"],
    ]
]
WORDS = [
    "get",
    "user",
    "HTTP",
    "XMLFile",
    "Id",
    "A",
    "b",
    "2",
    "v10",
    "3D",
    "iPhone",
    "Reader",
    "URLs",
    "toJSON",
    "it's",
    "x86",
    "OK",
    "name",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["-", "", "_", "__", " "]}
    yield {"args": ["", "ABC", "Ab", "ABc", "a_Bc", "1st_place"]}
    yield {"args": ["X", "...", "a b"]}
    while True:
        texts = []
        for _ in range(rng.randint(1, 3)):
            joints = rng.choice([[""], ["_", "_", "__"], ["", "_", " ", "\\"], [" ", ", ", *string.punctuation]])
            words = rng.choices(WORDS, k=rng.randint(1, 5))
            texts.append(
                rng.choice(["", "", *joints[:1]])
                + "".join(rng.choice([word, word.title()]) + rng.choice(joints) for word in words)
            )
        yield {"args": [rng.choice(["-", "_", ".", "", "--", "X"]), *texts]}
