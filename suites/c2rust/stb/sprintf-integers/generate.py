# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["200", ",", "%'d", "-1234567", "%#'llx", "1099511627775", "%+u%%", "-1"]},
    {"args": ["200", "_", "%'012d", "54321", "%08.5d", "42", "%-#8.4o|", "8"]},
    {"args": ["200", ",", "%$d", "2536000", "%$$.2dB", "1536", "%_$$$d", "1048576", "%$d", "999"]},
    {"args": ["6", ",", "n=%#b", "37", "%.0x", "0"]},
]


def pair(rng: random.Random) -> list[str]:
    style = rng.choice(["plain", "group", "size"])
    flags = [flag for flag in "-+ #" if rng.random() < 0.22]
    if style == "group":
        flags.append("'")
    if style == "size":
        flags += ["$"] * rng.randint(1, 3) + ["_"] * (rng.random() < 0.3)
    rng.shuffle(flags)
    body = "".join(flags) + rng.choice(["", "", "0"]) + rng.choice(["", str(rng.randint(1, 22))])
    if style != "group" and rng.random() < 0.5:
        body += f".{rng.randint(0, 3 if style == 'size' else 10)}"
    body += rng.choice(["", "ll"]) + ("d" if style == "size" else rng.choice("dddiuxXobB"))
    value = rng.randrange(2 ** rng.choice([1, 8, 12, 20, 31, 40, 52 if style == "size" else 63])) * rng.choice(
        [1, 1, 1, -1]
    )
    if value % 2**32 == 2**31:
        value += 1
    return [rng.choice(["", "", "n=", "%%"]) + "%" + body + rng.choice(["", "", "|", " B"]), str(value)]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {
        "args": ["99", ",", "%$d", "1000", "%$$d", "1023", "%$$d", "1280", "%$d", "999999", "%$.0d", "2500", "%$d", "0"]
    }
    yield {
        "args": [
            "99",
            ",",
            "%'d",
            "0",
            "%'lld",
            "100000000",
            "%'lld",
            "10000000000000001",
            "%'08d",
            "1",
            "%#05.0x",
            "0",
        ]
    }
    while True:
        size = rng.randint(1, 12) if rng.random() < 0.15 else 200
        yield {"args": [str(size), rng.choice(",,_ ."), *(arg for _ in range(rng.randint(3, 5)) for arg in pair(rng))]}
