# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from itertools import product
from string import ascii_letters, punctuation

VISIBLE = [
    {"args": ["", "42", "+08", "42", "#x", "-255"]},
    {"args": ["*^9b", "10", "é<6", "-1", "<05", "7"]},
    {"args": [" #010X", "48879", "#o", "0", "#o", "8"]},
    {"args": [".2", "1", "5+", "1", "f", "1"]},
]


def spec(rng: random.Random) -> str:
    align = rng.choice(["", "", "*", "0", "é", "<", "+", "x"]) + rng.choice("<>^") if rng.random() < 0.5 else ""
    flags = rng.choice(["", "", "+", "-", " "]) + rng.choice(["", "#"]) + rng.choice(["", "", "0"])
    width = rng.choice(["", str(rng.randint(1, 24)), str(rng.randint(5, 14))])
    kind = rng.choice(["", *"dxXbBo"]) if rng.random() < 0.95 else rng.choice([".3d", "s", "e", "dd", "#+", "z"])
    return align + flags + width + kind


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["#b", str(-(2**63)), "#X", str(2**63 - 1), "#05o", "0", "#05o", "9"]}
    for kind, powers in [("d", [10**n for n in range(19)]), *((kind, [2**n for n in range(63)]) for kind in "xob")]:
        yield {"args": [arg for power in powers for step in (-1, 0) for arg in (f"*>21{kind}", str(power + step))]}
    for kind in ["", *"dxXbBo"]:
        specs = product(["", "<", "\u0800^", "\U0010ffff>"], ["", "+", " "], ["", "#", "0", "#0"], ["", "1", "4", "9"])
        yield {"args": [arg for parts in specs for arg in ("".join(parts) + kind, rng.choice(["0", "1", "-8", "255"]))]}
    # Only some of these are valid.
    parts = ["<", "+", "-", " ", "#", "0", "7", "d"]
    odd = [first + second for first in parts for second in parts if first + second != "00"] + [
        "600",
        "0600",
        "<<<",
        "7<<",
    ]
    odd += [mark for mark in ascii_letters + punctuation + "é" if mark not in "{}Lc"]
    yield {"args": [arg for text in odd for arg in (text, "-5")]}
    while True:
        args = []
        for _ in range(rng.randint(2, 4)):
            bound = 2 ** rng.choice([1, 4, 8, 16, 32, 62])
            args += [spec(rng), str(rng.randint(-bound, bound))]
        yield {"args": args}
