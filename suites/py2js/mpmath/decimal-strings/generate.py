# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [{"args": text.split()} for text in ["15 0.1 3 25", "30 -22000/7 2 4 12", "5 9.9996e-6 4 8", "15 1.2.3 5"]]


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
        text = rng.choice(["", "-"]) + rng.choices(options, [1, 2, 2, 3, 2, 1.3])[0]
        digits = [rng.randint(1, rng.choice([6, 20, 60])) for _ in range(rng.randint(1, 3))]
        yield {"args": [str(rng.choice([15, rng.randint(1, 60)])), text, *map(str, digits)]}
