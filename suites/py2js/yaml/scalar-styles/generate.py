# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case(s)
    for s in [
        "- |\n  ant\n   bee\n\n- >-\n  one\n  two\n\n  three\n",
        "- 'it''s\n\n  ok'\n- \"a\\tb\\u00e9 \\\n   c\"\n",
        "- plain\n  more # note\n- >+1\n   x\n y\n\n",
        '- "bad \\q"\n',
    ]
]
ESCAPES = [
    "\\n",
    "\\t",
    '\\"',
    "\\\\",
    "\\x41",
    "\\u00e9",
    "\\U0001F600",
    "\\0",
    "\\e",
    "\\_",
    "\\N",
    "\\L",
    "\\/",
    "\\ ",
    "\\a",
    "'",
]
EDGES = [
    "- \"\\b\\v\\f\\r\\P\\xfF\\uABcd\\U0010ffff\\x00\"\n- \"\"\n- ''\n- ''''\n- \"\\\\\"\n- '\\'\n- \" \"\n",
    "- 'a\tb'\n- \"a \t b\"\n- |\n  a\tb\n- >\n  a\tb\n  c\n",
    "- '\n  a\n  '\n- \"\n\n  a\n\n  \"\n- \"a\\\n\n  b\\\n  \"\n- 'a\n  --- b\n  ... c'\n",
    "- -a\n- ?a\n- :a\n- a-\n- a ? b\n- a, [b] {c}\n- a - b\n- a\n - b\n- a\n  ---\n- ---a\n- ...\n- a%@`!&*|>\n",
    "- |9\n          a\n- >1-\n  a\n b\n- |-1\n  a\n- |+\n\n\n- >-\n\n- |\n- >2+ # c\n\n   a\n\n",
    "- >\n a\n  b\n c\n\n  d\n\n e\n f\n- |  \n  # a\n  - b\n- >\n\n\n  a\n",
    *(f"- {header}\n  a\n  b" for header in ["|", ">+", "|-"]),
    *["- a", "- a # b", "- 'a'", "- |", "- >- # c", "- a\r\n  b\r\n\r\n  c\r- |+\r\n  d\r\r\n- 'e\r\n\r  f'\r"],
]
FAULTS = [
    *['- "a\\q"\n', '- "\\x4z"\n', "- 'open\n", '- "open\n', "- |0\n  a\n", "- > text\n", "- |+0\n", "- |-+\n"],
    *["- |12\n", "- |#c\n", '- "\\xz4"\n', '- "\\u123"\n', '- "a\\', "- 'a\n---\n b'\n", '- "a\n\n...\n b"\n'],
    *["- @a\n", "- %a\n", "- a\nb\n"],
]


def block(rng: random.Random) -> str:
    indent = rng.randint(1, 4)
    explicit = rng.random() < 0.3
    flags = [rng.choice(["", "-", "+"]), str(indent) * explicit]
    rng.shuffle(flags)
    lines = ["- " + rng.choice("|>>") + "".join(flags) + rng.choice(["", "", " # note"])]
    for i in range(rng.randint(0, 4)):
        lines += [""] * rng.choice([0, 0, 0, 1, 2])
        extra = rng.choice([0, 0, 0, 2]) if i or explicit else 0
        lines.append(" " * (indent + extra) + words(rng) + rng.choice(["", "", "", " ", " # x", ": \\n"]))
    return "\n".join(lines) + "\n" * rng.choice([1, 1, 2, 3])


def flow(rng: random.Random) -> str:
    quote = rng.choice(["", "'", '"', '"'])
    extras = {"": ["a#b", "a:b", "it's"], "'": ["''", "\\n", '"', " # x"], '"': ESCAPES}[quote]
    gaps = [" ", "  ", "\n  ", "  \n    ", "\n\n  ", "\n\n\n "] + ["\\\n  ", " \\\n  "] * (quote == '"')
    text = words(rng, 1)
    for _ in range(rng.randint(1, 3)):
        text += rng.choice(["", rng.choice(extras)]) + rng.choice(gaps) + words(rng, 1)
    pad = rng.choice(["", "", " "]) if quote else ""
    return f"- {quote}{pad}{text}{pad}{quote}{rng.choice(['', '', ' # note'])}\n"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from map(case, EDGES + FAULTS)
    while True:
        text = "".join(rng.choice([block, flow])(rng) for _ in range(rng.randint(1, 3)))
        if rng.random() < 0.03:
            text += rng.choice(FAULTS)
        yield case(text.replace("\n", rng.choice(["\n"] * 12 + ["\r\n", "\r"])))
