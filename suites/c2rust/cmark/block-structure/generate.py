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

LEAVES += [
    ['"q" é'],
    ["'tis 日本😀"],
    ["##\t#"],
    ["# a#"],
    ["_\t_ _"],
    [" ~~~a>b", "  x", "    ~~~", "   ~~~~~"],
    ["1.x"],
]
# Each of these lines is on one side of a boundary between two kinds of block.
EDGES = [
    *["#" * count + tail for count in range(1, 8) for tail in ("", " a", "\ta\t#", "a", " é #a ## ", "  # #")],
    *[
        form.replace("x", mark)
        for mark in "-*_"
        for form in ("xx", "xxx", "x x", " x\tx  x\t", "xxxxx ", "x x x a", "xxx y")
    ],
    *[
        "=",
        "== ",
        "=\t",
        "= =",
        "=a",
        "-",
        "- ",
        "--\t",
        "-a",
        "--a",
        "+",
        "+a",
        "+++",
        "+\ta",
        "*\t",
        "~",
        "~~",
        "~~ ~",
    ],
    *[
        "0. a",
        "1. a",
        "01) a",
        "2) a",
        "1.",
        "1) ",
        "9.a",
        "1 a",
        "1",
        "123456789. a",
        "1234567890) a",
        "1: a",
        "/. a",
        ":. a",
    ],
    *[" " * count + mark for count in (3, 4) for mark in ("# a", "> a", "- a", "1. a", "***", "===", "~~~\n~~~")],
    *["-" + " " * count + "a\n\n" + " " * indent + "b" for count in (1, 4, 5) for indent in (1, 2, 4, 5, 6)],
    *["- a\n\n\n  b", "-\n  \n  a", "-\n \n  a", "1. a\n1) b\n2) c", "- a\n+ b\n* c", ">\t\ta", ">  \t a", " -\t\ta"],
    *[
        "\"a\" 'b'",
        "'a",
        '"',
        ". a",
        "...",
        "!a",
        "a\t",
        "\xa9\u07ff\u0800\ufffd\ufeff\U00010000\U0010ffff",
        "\ufeff# a",
    ],
    *[
        "    a\n      \n  \n    b \n     \n\t\n",
        '~~~\t é"\tb \n\n \n~~~ x\n~~\n~~~ \t',
        "  ~~~~~ ~\n a\n\tb\n~~~~\n~~~~~",
    ],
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


def document(rng: random.Random) -> str:
    lines = [line for _ in range(rng.randint(1, 3)) for line in blocks(rng, 2)[:18]]
    lines = [rng.choice([" " + x, "  " + x, x[1:], x.lstrip("> ")]) if rng.random() < 0.12 else x for x in lines]
    end = rng.choice(["\n"] * 6 + ["\r\n", "\r"])
    text = end.join(line.rstrip() + rng.choice([""] * 12 + [" ", "\t"]) for line in lines)
    return "\ufeff" * (rng.random() < 0.05) + text + end * (rng.random() < 0.8)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["- ***\n\n- a\n", "1234567890. a\n", "- a\n - b\n  - c\n   - d\n    - e\n", "> ~~~\n> a\nb\n"]:
        yield {"args": [], "stdin": text}
    for text in [
        "\ufeff",
        "\ufeff# a\r",
        "\ufefe\r\r\nb\n\rc",
        "a",
        "~~~",
        "~~~ a\r",
        "> " * 40 + "- " * 20 + "a" * 300,
    ]:
        yield {"args": [], "stdin": text}
    # Every edge stands alone, after a paragraph, after an item and after a quote.
    for before, end in [("", "\n"), ("p\n", "\n"), ("- p\n", "\n"), ("> p\n", "\r\n"), ("p\n", "\r")]:
        yield {"args": [], "stdin": "".join(f"{before}{edge}\n\nz\n\n" for edge in EDGES).replace("\n", end)}
    while True:
        yield {"args": [], "stdin": document(rng)}
