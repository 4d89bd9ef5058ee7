# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": "# Title #\n\none\ntwo\n---\n> quote\nlazy\n***\n"},
    {"args": [], "stdin": "- a\n- b\n  1. c\n\n  2. d\n+ e\n\n7) f\n"},
    {"args": [], "stdin": " ~~~ c extra\n  x > y\n\n ~~~~\n\n    code\n\n\tmore\n\n"},
    {"args": [], "stdin": "text\n2. no list\n    no code\n-\t\ttab\n-\n\n  out\n"},
]
LEAVES = [
    ["foo"],
    ["bar", "baz"],
    ["one two"],
    ["x"],
    ["# h"],
    ["### h ##"],
    ["####### x"],
    ["#"],
    ["t", "==="],
    ["t", "--"],
]
LEAVES += [
    ["***"],
    ["- - -"],
    ["___"],
    ["    code"],
    ["\ta", "", "     b"],
    ["~~~ rs x", "a", "", "\tb", "~~~"],
    ["~~~~", "~~~"],
]


def blocks(rng: random.Random, depth: int) -> list[str]:
    lines: list[str] = []
    for _ in range(rng.randint(1, 2) + (depth == 2)):
        pick = rng.random()
        if depth == 0 or pick < 0.45:
            lines += rng.choice(LEAVES[: rng.choice([4, len(LEAVES)])])
        elif pick < 0.62:
            mark = rng.choice(["> ", "> ", ">", " > ", ">\t"])
            lines += [mark + line for line in blocks(rng, depth - 1)]
        else:
            marker = rng.choice(["-", "-", "*", "+", "1.", "1)", "3.", "010."])
            for _ in range(rng.randint(1, 3)):
                head = marker + rng.choice([" ", " ", " ", "  ", "\t"])
                body = blocks(rng, rng.randrange(depth)) if rng.random() < 0.92 else [""]
                lines += [head + body[0]] + [" " * len(head.expandtabs(4)) + line for line in body[1:]]
                lines += [""] * (rng.random() < 0.15)
        lines += [""] * (rng.random() < 0.3)
    return lines


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["- ***\n\n- a\n", "1234567890. a\n", "- a\n - b\n  - c\n   - d\n    - e\n", "> ~~~\n> a\nb\n"]:
        yield {"args": [], "stdin": text}
    while True:
        lines = blocks(rng, 2)[:18]
        lines = [rng.choice([" " + x, "  " + x, x[1:], x.lstrip("> ")]) if rng.random() < 0.12 else x for x in lines]
        yield {"args": [], "stdin": "".join(line.rstrip() + "\n" for line in lines)}
