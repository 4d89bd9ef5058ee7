# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterable, Iterator
from itertools import product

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


def table(formats: Iterable[str], values: Iterable[int], size: int = 200) -> dict[str, object]:
    """A case that prints each value in each format."""
    return {"args": [str(size), ",", *(str(arg) for pair in product(formats, values) for arg in pair)]}


def dense() -> Iterator[dict[str, object]]:
    powers = [10**power + step for power in range(19) for step in (-1, 0, 1)]
    yield table(["%lld", "%'lld"], [*powers, 2**63 - 1, 1 - 2**63])
    yield table(
        [f"%{flags}{size}{kind}" for flags in ("", "#'") for size in ("", "ll") for kind in "iuxXobB"],
        [0, -1, 255, 256, 2**31 + 1, 2**32, 0xFEDCBA987654321],
    )
    sizes = [base**power + step for base in (1000, 1024) for power in range(1, 6) for step in (-1, 0, 1)]
    yield table(
        ["%$lld", "%$$.0lld", "%_$$$.3lld", "%$.6lld"],
        [*sizes, 1, 9, 10, 1050, 1250, 1536, 9950, 9999, 99950, 999950, 2**53 - 1],
    )
    yield table(
        [
            f"%{flags}${width}{precision}d|"
            for flags in ("", "-", "+", " _")
            for width in ("", "7", "09")
            for precision in ("", ".2")
        ],
        [0, -5, 1000, -1234567],
    )
    for kind in "dxob":
        yield table(
            [f"%{flags}{width}{kind}" for flags in ("'0", "+#'0", "-'") for width in range(1, 21)], [5, -123, 4660]
        )
        yield table(
            [
                f"%{flags}{width}{precision}{kind}|"
                for flags in ("", "-", "0", "-0", "+# ")
                for width in ("", "3", "9")
                for precision in (".", ".0", ".1", ".3", ".9")
            ],
            [0, 7, -100],
        )
    # The library collects its output in pieces of 512 bytes.
    for size in (1, 2, 200):
        yield table(
            [
                f"a%{flags}{width}db"
                for flags in ("", "-", "0", "'0", ".")
                for width in (198, 199, 509, 510, 511, 512, 513, 1100)
            ],
            [-42],
            size,
        )
    texts = ["abcdefghij"[:length] for length in range(10)]
    for size in (1, 4, 5, 6, 200):
        yield table(
            [*texts, "%%", "é€" * (size == 200), *(f"{text}%d{text}" for text in texts), "x" * 60 + "%d"], [12], size
        )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from dense()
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
