# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterable, Iterator
from string import punctuation

WORDS = ["one", "two", "three", "lorem", "ipsum", "x", "42"]
ODD = ["it's", "a:", "#c", "-", "é", "\t", "😀", 'q"', "a,b", "---", "?x", "\\", "", "\xa0", "\x1b", "日本", "*"]
ODD += ["\r", "\x85", "\x7f", "\ufeff", "\uffff", "\u07ff\u0800", "...", "a#", "?", ":x"]

VISIBLE = [
    {"args": ["2", "80", "", "d", "<", "pname", "&a", "pa: b", "plist", "(", "p1", "[", "p", "*a", "]", ")", ">", "e"]},
    {"args": ["4", "16", "u", "D", "(", "fone two three four five\nsix\n", "l é\n\n", "sit's\nok", ")", "e"]},
    {"args": ["2", "80", "c", "d", "!tag:yaml.org,2002:map", "<", "pk", "!!t", "pé\t", ">", "E"]},
    {"args": ["2", "80", "", "d", "&a b", "px", "e"]},
]


def text(rng: random.Random, most: int) -> str:
    words = [rng.choice(ODD if rng.random() < 0.15 else WORDS) for _ in range(rng.randint(1, most))]
    out = words[0] + "".join(rng.choice([" "] * 14 + ["  ", "\n", "\n\n", "\n "]) + word for word in words[1:])
    return rng.choice([""] * 16 + [" ", "\n"]) + out + rng.choice([""] * 12 + ["\n", "\n", "\n\n", " "])


def node(rng: random.Random, depth: int, key: bool = False) -> list[str]:
    if rng.random() < 0.05:
        return [rng.choice(["*a"] * 8 + ["*", "*a.b"])]
    out = []
    if rng.random() < 0.1:
        out.append(rng.choice(["&a", "&id-1", "&b_2"] * 4 + ["&", "&é"]))
    if rng.random() < 0.1:
        out.append("!" + rng.choice(["!t", "tag:yaml.org,2002:int", "urn:x y", "!", "!a!é"] * 2 + [""]))
    if depth == 0 or rng.random() < (0.88 if key else 0.45 if depth < 2 else 0.1):
        return [*out, rng.choice("ppppsqlff") + text(rng, 2 if key else 8)]
    opener, closer = rng.choice(["()", "()", "<>", "<>", "<>", "[]", "{}"])
    out.append(opener)
    for _ in range(rng.choice([0, 1, 2, 2, 2, 3])):
        if opener in "<{":
            out += node(rng, depth - 1, key=True)
        out += node(rng, depth - 1)
    return [*out, closer]


def scalars(styles: str, texts: Iterable[str]) -> list[str]:
    return [style + text for text in texts for style in styles]


def long_keys() -> Iterator[str]:
    """Yields pairs with every kind of key, at the greatest size of a simple key and at one byte more."""
    for size in (128, 129):
        named = ["&ab", "!tag:yaml.org,2002:" + "t" * (size - 4)]
        for key in [
            ["*" + "a" * size],
            ["&ab", "!!t", "pé" + "k" * (size - 6)],
            [*named, "[", "]"],
            [*named, "<", ">"],
        ]:
            yield from [*key, "pv"]


def dense() -> Iterator[list[str]]:
    """Yields the arguments of cases that check many boundaries at once."""
    marks = [form.replace("_", mark) for mark in punctuation for form in ("_", "_a", "_ a", "a_", "a_b", "a _", "a_ b")]
    marks += ["---", "--", "--a", "-a-", "a--", "---a", "...", "..", "..a", ".a.", "a..", "a...", " ", " a", "a ", ""]
    yield ["2", "-1", "", "d", "(", *scalars("p", marks), ")", "e"]
    yield ["2", "0", "", "d", "[", *scalars("p", marks), "]", "e"]
    edges = [
        *map(chr, range(1, 33)),
        *"~\x7f\x80\x85\x9f\xa0\xff\u0100\u07ff\u0800\ud7ff\ue000\ufeff\ufffd\ufffe\uffff",
    ]
    edges += ["\U00010000", "\U0010ffff"]
    for flags in ("", "u"):
        yield ["9", "19", flags, "d", "<", *scalars("ps", [f"a{edge}b" for edge in edges]), ">", "e"]
    spaced = [
        "",
        " ",
        "\n",
        "\n\n",
        "a\n",
        "a\n\n",
        "\na",
        " a",
        "a ",
        "a \nb",
        "a\n b",
        "a\n\n\nb\nc",
        "é\n",
        "é",
        "日\n\n",
    ]
    spaced += ["a\n\n b\n\nc", " aaaa bbbb cccc\nd", "aaaaaaaaa b  c dddddddd  e ", "aaaaaaaaé' 'b\n\ncccccccc d"]
    yield ["3", "7", "u", "d", "(", *scalars("psqlf", spaced), ")", "e"]
    for opener, closer in ("<>", "{}"):
        pairs = [event for key in scalars("psqlf", spaced) for event in (key, "p")]
        yield ["2", "5", "u", "d", opener, *pairs, closer, "e"]
        yield ["2", "80", "u", "d", opener, *long_keys(), closer, "e"]
    tags = ["!", "!!", "tag:yaml.org,2002:", "tag:yaml.org,2002:a", "tag:yaml.org,2002", punctuation, "!Az09 \x1aÿ日😀"]
    yield ["2", "80", "", "d", "(", *[event for tag in tags for event in ("&AZaz09_-", "!" + tag, "p")], ")", "e"]
    words = ["p" + "x" * size + " y z" for size in range(74, 82)]
    for step, width in [("1", "4"), ("10", "5"), ("9", "18"), ("0", "1"), ("4", "9")]:
        yield [step, width, "", "d", "(", *words, "(", "pa b c d e f g h", ")", ")", "e"]
    yield ["2", "80", "", "d", *"(" * 20, *"[" * 20, "px", *"]" * 20, *")" * 20, "e"]
    for last in "eE":
        yield ["2", "80", "", "d", "la\n\n", "e", "d", "p", "E", "D", "pa", "e", "d", "(", "f\n", "pb", ")", last]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in dense():
        yield {"args": args}
    for events in [
        ["&", "px"],
        ["*"],
        ["*a.b"],
        ["&a:", "[", "]"],
        ["!", "<", ">"],
        ["&", "!", "{", "}"],
        ["!", "(", ")"],
    ]:
        yield {"args": ["2", "80", "", "d", *events, "e"]}
    for events in [["p"], ["l\n"], ["<", "(", "pa", ")", "(", "p", ")", "*a", "{", "}", ">"], ["!", "px"]]:
        yield {"args": ["3", "0", "", "d", *events, "e"]}
    while True:
        args = [
            rng.choice("22234891"),
            rng.choice(["10", "14", "20", "30", "-1", str(rng.randint(0, 40))]),
            rng.choice(["", "", "u", "u", "u", "uc"]),
        ]
        for depth in rng.choice([[2], [2], [2], [1, 1], [0, 1]]):
            args += [rng.choice("ddD"), *node(rng, depth), rng.choice("eeE")]
        yield {"args": args}
