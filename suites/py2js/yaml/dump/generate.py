# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS, case, compact, words

VISIBLE = [
    case('{"b":[1,{"x":null,"y":[]}],"a":{"k":"yes","l":"a: b"}}', "block", "2", "80", "ascii"),
    case('[["ant bee Cat","dog elm fig","a,b"],{"k":"one\\ntwo"}]', "mixed", "4", "20", "ascii"),
    case('{"t":"café and a long tail of words\\tend"}', "block", "2", "20", "ascii"),
    case('{"é":["",true,"it\'s","1.5",1.5]}', "flow", "2", "80", "unicode"),
]
ODD = [
    "",
    "yes",
    "No",
    "~",
    "12",
    "0x1F",
    "1:30",
    "1e3",
    "1.5",
    "2024-01-02",
    "=",
    "- a",
    "-a",
    "a: b",
    "a:b",
    "a #b",
    "a#b",
    "? x",
    "?x",
    "[a]",
    "a,b",
    "*x",
    "'q'",
    "it's",
    " lead",
    "trail ",
    "---",
    "é",
    "end:",
    "a\\b",
]
MARKS = "#,[]{}&*!|>'\"%@`-?:.~ \n"
RARE = "\0\a\b\t\v\f\r\x1b\x1f\x7f\x80\x9f\xa0\xff\u0100\ud7ff\ue000\ufeff\ufffd\ufffe\uffff\U00010000\U0010fffe"
LONG_KEYS = ["", "a\nb", "k" * 122, "k" * 123, "long key " * 14]
# Each of these documents is written in several ways.
EDGES: list[object] = [
    *([form.format(mark) for mark in MARKS] for form in ("{}", "{}a", "{} a", "a{}", "a{}b", "a{} b", "a {}b")),
    ["...", "...a", "..", "--", "---a", "a---", "a...", "<<", "null", "0o7", "07", ".5", "1_0", "a\n\n", "\n\na", "''"],
    [form.format(char) for char in RARE for form in ("{}", "a{}\t")],
    [{key: item} for key, item in zip(LONG_KEYS, [[1, 2], {"a": 1, "b": []}, 1, "x", None], strict=True)],
]


def string(rng: random.Random) -> str:
    if rng.random() < 0.5:
        return rng.choice(ODD)
    if rng.random() < 0.15:
        return "".join(rng.choices(MARKS + rng.choice(["a ", RARE]) + "ab  " * 5, k=rng.randint(1, 24)))
    joints = rng.choice(
        [
            [" "],
            [" ", "  ", ", "],
            [" ", ": ", "' "],
            [" ", "\n", "\n\n"],
            [" ", "\t", " \n", "\n ", '" ', "é ", "日", "\x1b"],
        ]
    )
    return (
        "".join(words(rng) + rng.choice(joints) for _ in range(rng.randint(0, 3)))
        + words(rng, 1)
        + rng.choice([""] * 7 + ["\n"])
    )


def value(rng: random.Random, depth: int) -> object:
    if depth == 3 or (depth and rng.random() < 0.4):
        items = [value(rng, depth - 1) for _ in range(rng.randint(2 * (depth == 3), 4))]
        return (
            items
            if rng.random() < 0.5
            else {rng.choice(ODD + LONG_KEYS[:2] if rng.random() < 0.2 else WORDS): item for item in items}
        )
    return string(rng) if rng.random() < 0.7 else rng.choice([None, True, False, rng.randint(-9, 999), 1.5, -0.25])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for document in EDGES:
        yield case(compact(document), "block", "2", "80", "unicode")
        yield case(compact(document), "flow", "3", "30", "ascii")
    sample = {"a": [{"b": "a b c d e f g h i j " * 5 + "k", "c": "a b\tc d é " * 9}], "d": [[1] * 30, {}]}
    for step, width in [(0, 0), (1, 4), (2, 5), (9, 18), (9, 19), (10, 5), (3, 6), (3, 7)]:
        yield case(compact(sample), "mixed", str(step), str(width), "ascii")
    for text in ["[]", "{}", "[[],{},[[]]]"]:
        yield case(text, "block", "2", "80", "ascii")
    while True:
        text = compact(value(rng, 3))
        if 50 < len(text) < 200:
            yield case(
                text,
                rng.choice(["block", "block", "flow", "mixed"]),
                rng.choice("22346"),
                str(rng.choice([rng.randint(5, 30), rng.randint(13, 30), 80])),
                rng.choice(["ascii", "unicode"]),
            )
