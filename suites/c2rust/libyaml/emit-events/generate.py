# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

WORDS = ["one", "two", "three", "lorem", "ipsum", "x", "42"]
ODD = ["it's", "a:", "#c", "-", "é", "\t", "😀", 'q"', "a,b", "---", "?x", "\\", "", "\xa0", "\x1b", "日本", "*"]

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


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for events in [["p"], ["l\n"], ["<", "(", "pa", ")", "(", "p", ")", "*a", "{", "}", ">"], ["!", "px"]]:
        yield {"args": ["3", "0", "", "d", *events, "e"]}
    while True:
        args = [
            rng.choice("2223481"),
            rng.choice(["10", "14", "20", "30", "-1"]),
            rng.choice(["", "", "u", "u", "u", "uc"]),
        ]
        for depth in rng.choice([[2], [2], [2], [1, 1], [0, 1]]):
            args += [rng.choice("ddD"), *node(rng, depth), rng.choice("eeE")]
        yield {"args": args}
