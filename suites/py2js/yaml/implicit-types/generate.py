# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": a}
    for a in [
        ["Off", "~", "oN", "1e3"],
        ["0x1F", "-0_17", "1:30", "089", "1_0.5e+2"],
        ["2024-02-29", "2001-1-2t3:04:05.10 -5"],
        ["2023-02-29", "="],
    ]
]
EDGES = [
    ["0", "-0", "+0", "00", "0_", "07", "08", "0b0", "-0b1_0", "0b2", "0b_", "0b", "0xfF", "-0x_a", "0x", "0xg", "1_"],
    ["1:0", "1:59", "1:60", "-1:00:01", "+1_0:5", "0:30", "1:2:3:4", "0:30.5", "-1:2:3.", "1:60.5", "1:5.2_5"],
    ["0.", "-0.0", "+0.5", ".5", "-.5", "._5", "1_.0_", "1.e+2", "1.5E-2", "1.5e2", "1e+2", ".", "+", "-a", "+-1"],
    [".inf", "+.Inf", "-.INF", ".iNF", ".nan", ".NaN", ".NAN", "-.nan", "~", "~~", "Null", "NULL", "nULL", "n", "Y"],
    ["0001-01-01", "0000-01-01", "9999-12-31", "2024-13-01", "2024-00-01", "2024-1-01", "2100-02-29", "2024-01-00"],
    [f"2024-1-2 3:04:05{rest}" for rest in [".", ".000001", ".0000009", ".999999", " -0:30", "+23:59", "+24", "-00"]],
    [f"2024-01-02{rest}" for rest in ["T23:59:59", "  0:00:00  Z", "T1:60:00", "T1:00:60", "T1:2:3", "T1:00:00z", "T"]],
    ["?a", ":a", "a?", "a ? b", "a - b", "a#b", "a:b", "a  b", "a, [b] {c}", "---", "...", "--- a", "a'b\"", "é日"],
    ["a%@`!&*|>", " 1 ", "1 # c", "# c", "1 #", "a b  # c: d", "&n 12", "&n", "&n1  yes", "<", "<<<", "==", "1 2"],
    ["'12'", '"yes"', "''", '""', "'a' # c", "[]", "{}", "|", ">", "*n", "!n", "!n 1", "'a", '"a', "[a", "{a", "["],
    ["a: b", "a:", ":", ": a", "-", "- a", "?", "? a", "@a", "%a", "`a", ",", ",a", "]", "}", "a\tb", "\t1", "1\t"],
    ["a\x01", "\x7f", "1 # \x1b"],
]


def scalar(rng: random.Random) -> str:
    sign = rng.choice(["", "", "-", "+"])
    digits = rng.choice([str(rng.randrange(100)), f"{rng.randrange(10**22):_}", f"0{rng.randrange(100)}"])
    day = f"{rng.randint(1990, 2030)}-{rng.randint(1, 12):{rng.choice(['02', '02', '02', ''])}}-{rng.choice([rng.randint(1, 31), rng.randint(1, 31), 30]):02}"
    time = f"{rng.randint(0, 24)}:{rng.randrange(60):02}:{rng.randrange(60):02}{rng.choice(['', '', '.5', '.000', '.1234567'])}"
    return rng.choice(
        [
            rng.choice([str.lower, str.upper, str.title, lambda word: word.title().swapcase()])(
                rng.choice(["yes", "no", "on", "off", "true", "false", "null", "y", "~", ""])
            ),
            sign + digits,
            sign + rng.choice([f"0x{rng.randrange(4096):X}", f"0b{rng.randrange(256):_b}", "0o17", "0X1f"]),
            f"{sign}{rng.randrange(200)}"
            + "".join(f":{rng.randrange(66)}" for _ in range(rng.randint(1, 2)))
            + rng.choice(["", "", ".5", "."]),
            f"{sign}{rng.choice(['', '0', '12', '1_000'])}.{rng.choice(['0', '25', '1_5'])}{rng.choice(['', '', 'e+3', 'E-1', 'e3'])}",
            rng.choice(
                [
                    sign + rng.choice([".inf", ".Inf", ".NaN", ".nan", "inf", "1e+3", "7."]),
                    rng.choice(["=", "<<", "0x_", "1.2.3", "1,000"]),
                ]
            ),
            day,
            rng.choice(rng.choice(EDGES)),
            day + rng.choice(["T", "t", " "]) + time + rng.choice(["", "Z", " Z", "-5", " +05:30", "+00:00"]),
        ]
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in EDGES:
        yield {"args": args}
    while True:
        yield {"args": [scalar(rng) for _ in range(rng.randint(2, 6))]}
