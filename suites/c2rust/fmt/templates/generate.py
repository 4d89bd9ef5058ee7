# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WIDE, around

VISIBLE = [
    {"args": ["{{{}}} {:>6} {who:*^7}|{:4}|", "a", "日é", "#42", "who=me"]},
    {"args": ["{1:{0}.{2}}|{1:?}", "#6", 'ab"c\n', "#2"]},
    {"args": ["{:.>{}} {:12?}|", "x", "#4", "é\u200b"]},
    {"args": ["{} {0}", "a"]},
]
PIECES = ["a", "word", " ", "{}", "é", "e\u0301", "€", "日", "한", "😀", "'"]
ESCAPED = ['"', "\\", "\n", "\r", "\t", "\x01", "\x7f", "\xa0", "\xad", "\u200b", "\U000e0001"]
FAULTS = [" }", " {", " {nobody}", " {-1}", " {who:d}", " {who:{who}}", " {who:.{who}}", " {who:z}"]
FAULTS += [" {who", " {who!}", " {who:", " {who:5", " {who:ss}", " {who:.}", " {who:.", " {who:2147483648}"]
PRINTABLE = "20-7E A1-AC AE-377 10000-1000B 20000-2A6DD 2A700-2B734 2B740-2B81D 2B820-2CEA1 2CEB0-2EBE0 2F800-2FA1D"
PRINTABLE += " 30000-3134A E0100-E01EF"


def text(rng: random.Random) -> str:
    return "".join(rng.choice(ESCAPED if rng.random() < 0.2 else PIECES) for _ in range(rng.randint(0, 4)))


def template(rng: random.Random) -> list[str]:
    manual = rng.random() < 0.5
    values: list[str] = []

    def refer(value: str) -> str:
        if not manual:
            values.append(value)
            return ""
        if value not in values:
            values.append(value)
        return str(values.index(value))

    def size(low: int, high: int) -> str:
        number = rng.randint(low, high)
        return "{" + refer(f"#{number}") + "}" if rng.random() < 0.4 else str(number)

    if manual:
        values += [f"#{n}" for n in rng.sample(range(1, 9), 2)]
    out = ""
    for _ in range(rng.randint(2, 4)):
        number = rng.random() < 0.2
        name = (
            refer(f"#{rng.choice([rng.randint(-99, 999), rng.randint(-(2**31), 2**31 - 1)])}")
            if number
            else "who"
            if rng.random() < 0.2
            else refer(text(rng))
        )
        kind = rng.choice(["", "d"] if number else ["", "", "s", "?"])
        spec = (
            rng.choice(["", "*", ".", "é", ":", "€", "😀", "<", "7"]) + rng.choice("<>^") if rng.random() < 0.5 else ""
        )
        spec += size(1, 14) if rng.random() < 0.7 else ""
        spec += "." + size(0, 4) if not number and kind != "?" and rng.random() < 0.35 else ""
        out += (
            "{"
            + name
            + (":" + spec + kind if spec or kind else "")
            + "}"
            + rng.choice(["|", "|", ", ", "{{", "}}", ""])
        )
    if rng.random() < 0.12:
        out += rng.choice(FAULTS)
    return [out, *values, "who=" + text(rng)]


def dense() -> Iterator[list[str]]:
    """Yields the arguments of cases that check many boundaries at once."""
    for spec, characters in [
        ("*<3", around(WIDE) + "\x7f\x80\u07ff\u0800\ud7ff\ue000\uffff\U00010000\U0010ffff"),
        (">13?", around(PRINTABLE) + "\xff\u0100\u0379\u037a\ue000\uf8ff\ufffc\ufffd\ufffe\U0001000d\U0010ffff"),
    ]:
        yield [f"{{:{spec}}}|" * len(characters), *characters]
    yield ["{0:?}{1:^700}{1:\U0010ffff>3}", "".join(map(chr, range(1, 0x3D))) + "\\", "a"]
    yield [
        "".join(f"{{0:>9.{count}}}|" for count in range(9)) + "{0:.2147483647}{0:.999999999}{0:.007}",
        "aé日😀bc\u07ff",
    ]
    numbers = [sign * (10**power - less) for power in range(10) for less in (0, 1) for sign in (1, -1)]
    numbers += [2**31 - 1, -(2**31)]
    yield ["".join(f"{{{at}}} {{{at}:12}}{{{at}:*^12d}}" for at in range(len(numbers))), *[f"#{n}" for n in numbers]]
    yield ["{a}{z}{A}{Z}{_}{aAzZ_09}{ab}{1}{6:{7}.{7}}|", "ab=0", "a=1", "z=2", "A=3", "Z=4", "_=5", "aAzZ_09=6", "#0"]
    for value in ["#-5", "text", "n=named"]:
        yield ["{}", value]
    yield ["{}"]
    yield ["", "a"]
    yield ["{0:}{0:<}{0:s}{1:d}{1:}}}{{", "a", "#0"]
    yield ["}}" + "x" * 600 + "}}}}{{", "a"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in dense():
        yield {"args": args}
    patterns = [
        "{0} {}",
        "{2}",
        "{1:{0}}",
        "{1:.{0}}",
        "{0:.2}",
        "{}{}{}",
        "{:{1}}",
        "{1:{}}",
        "{0:s}",
        "{0:?}",
        "{1:é}",
    ]
    patterns += ["{0", "{0a}", "{@}", "{[}", "{`}", "{1:{", "{1:{0", "{1:{5}}", "{1:.99999999999}", "{4294967296}"]
    patterns += [
        "}",
        "}a",
        "{",
        "a template that is longer than 32 bytes }",
        "a template that is longer than 32 bytes {",
    ]
    for pattern in patterns:
        yield {"args": [pattern, "#-1", "x"]}
    for fault in FAULTS[2:]:
        yield {"args": [fault, "who=x"]}
    while True:
        yield {"args": template(rng)}
