# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from string import punctuation

VISIBLE = [
    {"args": ["0", "H2", "TA #1", ")", "P", "T1. not *a* list", "/", "E", "E", "Tx", ")", ")", "C`a", ")", "R"]},
    {"args": ["16", "Q", "P", "Tone two three 4 five six", 'La b|say "x"', "Tlink", ")", ")", "Kc|x\n\ny\n", ")"]},
    {
        "args": [
            "0",
            "Nt)9",
            "I",
            "P",
            "Ta",
            ")",
            "Bl",
            "I",
            "P",
            "Tb",
            ")",
            ")",
            ")",
            ")",
            "I",
            ")",
            ")",
            "Bt",
            "I",
            "K|",
            ")",
            ")",
        ]
    },
    {"args": ["0", "Bt", "P", "Tx", ")", ")"]},
]
WORDS = ["one", "two", "three", "lorem", "ipsum"] * 3 + [
    "1.",
    "20)",
    "-",
    "+a",
    "a_b",
    "&c",
    "&",
    "<x>",
    "hi!",
    "=",
    "[7]",
    "3-4",
    "",
]


def inlines(rng: random.Random, depth: int) -> list[str]:
    out = []
    for _ in range(rng.randint(1, 1 + depth)):
        pick = rng.random()
        if pick < 0.2 and depth:
            target = rng.choice(["/u|", "a b(c)|t", '#x|a "q"'])
            out += [rng.choice(["E", "E", "S", "L" + target, "M" + target]), *inlines(rng, depth - 1), ")"]
        elif pick < 0.3:
            out.append("C" + rng.choice(["a b", "`", "a``b`c", " x ", "", "*  *"]))
        else:
            out.append("T" + " ".join(rng.choices(WORDS, k=rng.randint(1, 5))))
            out += rng.choice([[], [], [], [], ["/", "Tend"], ["/", "T- x"], ["\\", "T2. y"]])
    return out


def blocks(rng: random.Random, depth: int) -> list[str]:
    out = []
    for _ in range(rng.choice([1, 1, 2]) if depth < 2 else 2):
        pick = rng.random()
        if pick < 0.15 and depth:
            out += ["Q", *blocks(rng, depth - 1), ")"]
        elif pick < 0.45 and depth:
            out.append(rng.choice(["Bt", "Bl", "Nt.1", "Nl)9", "Nt.99"]))
            for _ in range(rng.randint(1, 2)):
                out += ["I", *blocks(rng, rng.randrange(depth)), ")"]
            out.append(")")
        elif rng.random() < 0.2:
            out.append(rng.choice(["R", "R", "K|a\n", "Kc|a\n\n b\n", "Ka`b|```\n", "Ksh|````"]))
        else:
            out += [
                rng.choice(["P", "P", "P", "P", f"H{rng.randint(1, 6)}"]),
                *inlines(rng, rng.choice([0, 1, 2])),
                ")",
            ]
    return out


def dense() -> Iterator[list[str]]:
    """Yields the arguments of cases that check many boundaries at once."""
    marks = punctuation.replace("|", "")
    for form in ("_", "_a a_ &_", "1_", "12_ a", "1_a", "a1_ "):
        yield ["0", *(node for mark in marks for node in ("P", "T" + form.replace("_", mark), ")"))]
    url = marks.replace(":", "") + " aZ09"
    yield [
        "20",
        "P",
        "T&a &z &A &Z &0 ",
        f"L{url}|{marks} a",
        "Tx",
        ")",
        f"M{url}|{marks} a",
        ")",
        "L|",
        ")",
        "M|",
        ")",
    ]
    codes = ["", " ", "  ", " a", "a ", " a ", "`a", "a`", "a`b", "a``b", "` `` ```", "a```b`c"]
    yield [
        "0",
        "P",
        *(f"C{code}" for code in codes),
        ")",
        *(f"K{info}|{code}" for info in ("", "a b", "`") for code in codes),
    ]
    for width in ("1", "9", "10", "11"):
        text = "Taaaa bbbb c  d 0 9 e / : - ffffffffffff + g 1. h"
        yield [
            width,
            "P",
            text,
            "/",
            "T1",
            "\\",
            "T a",
            "Cb c d e f g",
            ")",
            "H3",
            text,
            "/",
            "Ta",
            ")",
            "Q",
            "Bt",
            "I",
            "P",
            text,
        ]
    for kind in ("Nt.0", "Nl)8", "Nt.98", "Nt.999999998", "Bt", "Bl"):
        items = [
            "I",
            "P",
            "Ta",
            "/",
            "Tb",
            ")",
            "K|c\n",
            ")",
            "I",
            "K|d\n\n",
            "Q",
            "R",
            ")",
            ")",
            "I",
            ")",
            "I",
            "H",
            ")",
            ")",
        ]
        yield ["0", kind, *items, ")", kind, "I", kind, *items, ")", "P", "Te", ")", ")", ")", "P", "Tf"]
    yield ["0", "P", *"EEE", "Ta", *")))", "E", "Tb", "E", "Tc", *"))", "E", "E", "Td", ")", "Te", ")", *"SES", "Tf"]
    for nodes in ("I", "T", "QI", "PP", "PR", "HQ", "PER", "PSI"):
        yield ["0", *nodes]
    for nodes in (["Bt", "Bt"], ["Bt", "I", "I"], ["Nt.1", "I", "Ca"], ["P", "L|", "K|"], ["P", "M|", "H"]):
        yield ["0", *nodes]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in dense():
        yield {"args": args}
    yield {"args": ["0"]}
    while True:
        nodes = blocks(rng, 2)
        if rng.random() < 0.12:
            at = rng.randint(0, len(nodes))
            nodes[at:at] = rng.choice([["I", ")"], ["R"], ["Tx"], ["S", ")"]])
        yield {"args": [rng.choice(["0", "0", "12", "16", "20", "30"]), *nodes]}
