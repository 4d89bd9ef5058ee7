# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [{"args": text.split()} for text in ["15 0.1 3 25", "30 -22000/7 2 4 12", "5 9.9996e-6 4 8", "15 1.2.3 5"]]
SPELLINGS = [
    *["INF", "+inf", " 1.5 ", "+7", "5.", ".25", ".5E+2", "1.500e3", "1200", "-0.0", "0/5", "+6/4", "0b101", "-0O17"],
    *["0x1F", "-0xab", "1e400", "1e-400", "", "-", "1e2e3", "1/2/3", "1.5/2", "0b2", "-nan", "1 2"],
]
# These are printed with every small number of digits, which crosses the limits of the positional layout.
SWEPT = ["1.5e-4", "9.5e-5", "1.25e-6", "1e-7", "1e-29", "1e-30", "1e29", "1e30", "99999.5", "1234.5", "0.5078125"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "15 0 1 5",
        "15 -inf 3",
        "15 nan 3",
        "15 0.125 2",
        "15 2.5 1",
        "50 0.15 1",
        "50 0.45 1",
        "15 999.5 3 4",
    ]:
        yield {"args": text.split()}
    for text in SPELLINGS:
        yield {"args": [str(rng.randint(1, 30)), text, "1", "4"]}
    for text in SWEPT:
        yield {"args": ["20", text, *map(str, range(1, 26))]}
    while True:
        whole, part = (rng.randrange(10 ** rng.randint(1, size)) for size in (9, 20))
        options = [
            f"{whole}",
            f"{whole}.{part}",
            f"0.{'0' * rng.randint(0, 9)}{part}5",
            f"{whole % 100}.{part}e{rng.randint(-60, 60)}",
            f"{whole}/{part + 1}",
            rng.choice([f"{whole}/0", f"{whole}e", f"1.{part}.0", f"x{whole}"]),
        ]
        text = rng.choice(["", "-"]) + rng.choices(options, [1, 2, 2, 3, 2, 0.4])[0]
        digits = [rng.randint(1, rng.choice([6, 20, 60])) for _ in range(rng.randint(1, 3))]
        yield {"args": [str(rng.choice([15, rng.randint(1, 60)])), text, *map(str, digits)]}
