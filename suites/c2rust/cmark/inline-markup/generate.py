# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": "a *b **c** d* snake_case_x ***e** f* \\*g\\*  \nh `` `i` `` &copy;\n"},
    {"args": [], "stdin": 'see [*a*](/p(1)?x&amp;y "T") and ![b `c` [d](e)](f^g)\n'},
    {"args": [], "stdin": '[my ref]: /url "Title"\n\nuse [My  Ref], [x][my ref], [my ref][] and [y][none]\n'},
    {"args": [], "stdin": "no [a [b](c) d](e) *f [g*](h) [i](j k) **l\n"},
]
WORDS = ["foo", "bar", "x", "a b", "1", "ref", "My  Ref", "end.", "(y)", "> z"]
ODD = ["*", "**", "_", "__", "***", "[", "]", "![", "](", ")", "!", "\\*", "\\_", "\\[", "\\]", "\\a", "\\\\x", "\\` "]
ODD += ["&amp;", "&copy;", "&#42;", "& ", "\nw", " \nw", "  \nw", "\\\nw", "`a*b` ", "`` ` `` ", "` `x", "`]>`,"]
TARGETS = [
    "(/u)",
    "()",
    '(/a(b) "t &amp; u")',
    "( u 't' )",
    "(u (t))",
    "(a\\_b^c)",
    "(it's)",
    "(a b)",
    "[ref]",
    "[]",
    "[no]",
    "",
]


def spans(rng: random.Random, depth: int) -> str:
    text = ""
    for _ in range(rng.randint(1, 3) + (depth == 2) * 2):
        pick = rng.random()
        if pick < 0.25:
            text += rng.choice(ODD)
        elif pick < 0.5 or depth == 0:
            text += rng.choice(WORDS)
        elif pick < 0.82:
            mark = rng.choice("**_")
            width = rng.choice([1, 1, 2, 2, 3])
            text += mark * width + spans(rng, depth - 1).strip(" ") + mark * rng.choice([width, width, width, 1, 2])
        else:
            text += rng.choice(["[", "[", "!["]) + spans(rng, depth - 1) + "]" + rng.choice(TARGETS)
        text += rng.choice(["", " ", " "])
    return text


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["a [b](c ())", "a*b**c*d", "a _b (__) c_", "a [ref] ![x][REF]"]:
        yield {"args": [], "stdin": f"[ref]: /r\n\n{text}"}
    while True:
        head = rng.choice(["", '[ref]: /r\n[my ref]: /m "Mine"\n\n', "[REF]: r.html\n[foo]: #f\n\n"])
        yield {"args": [], "stdin": f"{head}A {spans(rng, 2)}\n"}
