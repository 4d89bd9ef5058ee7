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
            day + rng.choice(["T", "t", " "]) + time + rng.choice(["", "Z", " Z", "-5", " +05:30", "+00:00"]),
        ]
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [scalar(rng) for _ in range(rng.randint(2, 6))]}
