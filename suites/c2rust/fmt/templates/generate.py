# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["{{{}}} {:>6} {who:*^7}|{:4}|", "a", "日é", "#42", "who=me"]},
    {"args": ["{1:{0}.{2}}|{1:?}", "#6", 'ab"c\n', "#2"]},
    {"args": ["{:.>{}} {:12?}|", "x", "#4", "é\u200b"]},
    {"args": ["{} {0}", "a"]},
]
PIECES = ["a", "word", " ", "{}", "é", "e\u0301", "€", "日", "한", "😀", "'"]
ESCAPED = ['"', "\\", "\n", "\r", "\t", "\x01", "\x7f", "\xa0", "\xad", "\u200b", "\U000e0001"]
FAULTS = [" }", " {", " {nobody}", " {-1}", " {who:d}", " {who:{who}}", " {who:.{who}}", " {who:z}"]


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
        name = refer(f"#{rng.randint(-99, 999)}") if number else "who" if rng.random() < 0.2 else refer(text(rng))
        kind = rng.choice(["", "d"] if number else ["", "", "s", "?"])
        spec = rng.choice(["", "*", ".", "é", ":"]) + rng.choice("<>^") if rng.random() < 0.5 else ""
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


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for pattern in ["{0} {}", "{2}", "{1:{0}}", "{1:.{0}}", "{0:.2}", "{}{}{}"]:
        yield {"args": [pattern, "#-1", "x"]}
    while True:
        yield {"args": template(rng)}
