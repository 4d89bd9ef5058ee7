# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from base64 import b64encode
from collections.abc import Iterator
from string import ascii_lowercase, punctuation

RANGES = [(0x61, 0x7A), (0x30, 0x39), (0xA1, 0x7FF), (0x3041, 0xD7FF), (0xFF00, 0xFFFD), (0x10000, 0x10FFFF)]
FORMS = [(b"", "utf-8"), (b"\xef\xbb\xbf", "utf-8"), (b"\xff\xfe", "utf-16-le"), (b"\xfe\xff", "utf-16-be")]


def case(data: bytes) -> dict[str, object]:
    return {"args": [], "stdinBase64": b64encode(data).decode()}


VISIBLE = [
    case("café".encode()),
    case("\ufeffa😀".encode("utf-16-le")),
    case("\ufeff日本".encode("utf-16-be")),
    case(b"ab\xe2\x82Z"),
]


EDGES = (
    "~\xa0\xff\u07ff\u0800\u0fff\u1000\ud7ff\ue000\ufffd\U00010000\U000103ff\U00010400\U0003ffff\U0010fc00\U0010ffff"
)
CONTROLS = "\0\x08\x0b\x0c\x0e\x1f\x7f\x80\x84\x86\x9f\ufffe\uffff"
BROKEN_UTF8 = ["80", "bf", "f8", "ff", "c1bf", "e09fbf", "f08fbfbf", "eda080", "edbfbf", "f7bfbfbf", "c37f", "f09f98c0"]
BROKEN_UTF16 = ["\udc00", "\udfff", "\ud800\udbff", "\udbff\ue000"]
RUNS = [" ", " ", " \t ", "\n", "\r", "\r\n", "\x85", " \n\t ", "\n\n", "\r\n \r\x85", "\u2028", "\u2029\n", "\n\u2028"]
HEADS = [" ", "\n", "# note\r\n  ", "\r\ufeff", " #\u2028", "\n\ufeff \n"]
# Each of these starts a word, although it looks like an indicator.
STARTS = ["-", "?", ":", "--", "..", "---", "...", "-.-", ".-.", "--.", "..-", ".--", "-..", "a--", "a.."]
TAILS = [" ", "\n", " # note", "\n#", "\n---", "\n... x", "\r--- x", "\n: x", ": x", " :"]
NO_SCALARS = ["- @", "? @", ": @", "--- @", "...", ",@", "]@", "}@", "[a, b: c]", "{a: [b], ? c}", "a b: @"]


def word(rng: random.Random) -> str:
    return "".join(
        rng.choice(EDGES) if rng.random() < 0.2 else chr(rng.randint(*rng.choice(RANGES)))
        for _ in range(rng.randint(1, 5))
    )


def scalar(rng: random.Random) -> str:
    text = rng.choice(HEADS) if rng.random() < 0.3 else ""
    for index in range(rng.randint(1, 4)):
        text += rng.choice(RUNS) if index else ""
        text += rng.choice(STARTS) if rng.random() < 0.3 else ""
        text += word(rng) + (rng.choice(punctuation + "\ufeff") + "z" if rng.random() < 0.4 else "")
    return text + (rng.choice(TAILS) if rng.random() < 0.3 else "")


def encoded(rng: random.Random, text: str) -> dict[str, object]:
    mark, codec = rng.choice(FORMS)
    return case(mark + text.encode(codec))


def faulty(rng: random.Random) -> bytes:
    mark, codec = rng.choice(FORMS)
    pick = rng.random()
    if pick < 0.2:
        return (mark + (word(rng) + "😀").encode(codec))[: -rng.randint(1, 3)]
    if pick < 0.5:
        middle = rng.choice(CONTROLS).encode(codec)
    elif codec == "utf-8":
        middle = bytes.fromhex(rng.choice(BROKEN_UTF8))
    else:
        middle = rng.choice(BROKEN_UTF16).encode(codec, "surrogatepass")
    return mark + word(rng).encode(codec) + middle + word(rng).encode(codec)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for data in [
        b"",
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b"\xef\xbb",
        b"\xfe",
        b"a",
        b"\xfe\xff\0a\xd8\0\xdc",
        b"ab\xf0\x9f\x98",
    ]:
        yield case(data)
    yield case(b"\xff\xfea\0b")
    for mark, codec in FORMS[1:]:
        yield case(mark + f"\ufeff{EDGES}\t \r\x85\ufeff!\U0010ffff".encode(codec))
    for control in CONTROLS:
        yield encoded(rng, word(rng) + control)
    for digits in BROKEN_UTF8:
        yield case(word(rng).encode() + bytes.fromhex(digits))
    for index, units in enumerate(BROKEN_UTF16):
        mark, codec = FORMS[2 + index % 2]
        yield case(mark + f"a{units}".encode(codec, "surrogatepass"))
    for text in [*NO_SCALARS, "\ta", " %a", "@a", "`a", "a" + punctuation, "a\n" + "\n".join(STARTS[3:5] + STARTS[7:])]:
        yield encoded(rng, text)
    for text in ["-a", "?a", ":a", "---a", "...a", " --- a", "--. a", "-.- a", ".-- a", "..- a", ".-. a", "-.. a"]:
        yield encoded(rng, text + rng.choice(RUNS) + word(rng) + rng.choice(TAILS[:8]))
    yield case(("a" + "".join(run + letter for run, letter in zip(RUNS, ascii_lowercase, strict=False))).encode())
    while True:
        pick = rng.random()
        if pick < 0.25:
            yield case(faulty(rng))
        elif pick < 0.3:
            yield encoded(rng, rng.choice(HEADS) + rng.choice(NO_SCALARS))
        else:
            yield encoded(rng, scalar(rng))
