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


def string(rng: random.Random) -> str:
    if rng.random() < 0.5:
        return rng.choice(ODD)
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
            else {rng.choice(ODD[1:] if rng.random() < 0.2 else WORDS): item for item in items}
        )
    return string(rng) if rng.random() < 0.7 else rng.choice([None, True, False, rng.randint(-9, 999), 1.5, -0.25])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        text = compact(value(rng, 3))
        if 50 < len(text) < 200:
            yield case(
                text,
                rng.choice(["block", "block", "flow", "mixed"]),
                rng.choice("22346"),
                rng.choice(["16", "20", "30", "80"]),
                rng.choice(["ascii", "unicode"]),
            )
