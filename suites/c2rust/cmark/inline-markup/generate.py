# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from string import punctuation

from inputs import PUNCTUATION, SPACES, around

VISIBLE = [
    {"args": [], "stdin": "a *b **c** d* snake_case_x ***e** f* \\*g\\*  \nh `` `i` `` &copy;\n"},
    {"args": [], "stdin": 'see [*a*](/p(1)?x&amp;y "T") and ![b `c` [d](e)](f^g)\n'},
    {"args": [], "stdin": '[my ref]: /url "Title"\n\nuse [My  Ref], [x][my ref], [my ref][] and [y][none]\n'},
    {"args": [], "stdin": "no [a [b](c) d](e) *f [g*](h) [i](j k) **l\n"},
]
WORDS = ["foo", "bar", "x", "a b", "1", "ref", "My  Ref", "end.", "(y)", "> z"]
ODD = ["*", "**", "_", "__", "***", "[", "]", "![", "](", ")", "!", "\\*", "\\_", "\\[", "\\]", "\\a", "\\\\x", "\\` "]
ODD += ["&amp;", "&copy;", "&#42;", "& ", "\nw", " \nw", "  \nw", "\\\nw", "`a*b` ", "`` ` `` ", "` `x", "`]>`,"]
ODD += ["é", "😀", "«", "\xa0", "&#x20AC;", "&#0;", "`a\nb` ", "\n  w", '"', "-", "'"]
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


def dense() -> Iterator[str]:
    """Yields paragraphs that check many boundaries at once."""
    edges = "\x80\u07ff\u0800\ud7ff\ue000\ufeff\ufffd\U00010000\U0010ffff"
    yield " ".join(f"a*{mark}b*" for mark in around(PUNCTUATION))
    yield " ".join(f"a *{mark}b* *c{mark}*. d*" for mark in [*around(SPACES), *edges])
    marks = [mark for mark in punctuation if mark != "<"]
    yield "a " + " ".join(f"\\{mark} \\a b*\\{mark}c*" for mark in marks)
    yield " ".join(f"a*{mark}b* [c](d{mark}e)" for mark in marks if mark not in "*_`[]()\\")
    codes = [0, 1, 9, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xD800, 0xDFFF, 0xE000, 0x10000, 0xABCDE, 0x10FFFF, 0x110000]
    entities = "".join(f"&#{code};&#x{code:x};&#X{code:X};" for code in codes[3:])
    yield f"a &#0;&#1;&#9;{entities} &#9999999;&#00000065;&#x0000041;&#;&#x;&#6a;&#xg;&#65 &; &a; &amp &copy x; &#65;"
    yield f'a [b]({entities}&#0;&amp;&copy;&c{edges} "{entities}&amp;&d\\\\\\!\\e>") &#'
    yield 'a `b` `` ` `` ` ` `  ` ` c` `d ` `  e  ` ```f``g`h``` `i\nj` `\nk ` `\\` l `&amp;"`'
    yield "a [b]( \nc\nd) [e](f\ng) [h](i 'j\nk' ) [l]((m(n))) [o](p(q ) [r](s \"\") [t](u\"v\") [w](x 'y' z) [a](b (c(d))) [e]("
    yield "a [ ref ] [REF][] [b][ Ref\nX] [c][ ] [ref][ ] [ref] [] [d][e[f]] [ref][g\\]] [ref](h i) ![ref]![ref][]! [ref]["
    yield "a ![b *c* **d** `e`\nf  \ng [h](i) ![j](k 'l') \"&>](m 'n') [![o](p)](q) [r [s](t) [u](v)](w) ![x [y](z)](a)"
    yield "a  \n   b   \nc \nd\\\ne*\nf*g_\nh_ i\\"
    for symbol in "*_":
        sizes = [(left * symbol, right * symbol) for left in range(1, 7) for right in range(1, 7)]
        for form in [
            "[{}b{}]()",
            "[a{}b{}c]()",
            "[{}b{}c]()",
            "[.{}.b.{}.]()",
            "[{0}a {1}b{0} c{1}]()",
            "[{0}a.{1}.b{0}]()",
        ]:
            yield "a " + " ".join(form.format(*pair) for pair in sizes)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in dense():
        yield {"args": [], "stdin": f'[ref]: /r\n[ref x]: /x "X y"\n[REF]: /second\n\n{text}'}
    labels = [f"label {number}" for number in range(20)]
    definitions = "".join(f'{" " * (at % 4)}[{label}]: /{at} "t"\n' for at, label in enumerate(labels))
    for end in ("\n", "\r\n", "\r"):
        text = f"\ufeff{definitions}\n\n   a *b*  \nc\\\nd\n" + "".join(
            f"e [{label}]\n" for label in [*labels, "label"]
        )
        yield {"args": [], "stdin": text.replace("\n", end)}
    for text in ["a [b](c ())", "a*b**c*d", "a _b (__) c_", "a [ref] ![x][REF]"]:
        yield {"args": [], "stdin": f"[ref]: /r\n\n{text}"}
    while True:
        head = rng.choice(["", '[ref]: /r\n[my ref]: /m "Mine"\n\n', "[REF]: r.html\n[foo]: #f\n\n"])
        yield {"args": [], "stdin": f"{head}A {spans(rng, 2)} {spans(rng, 2)}\n"}
