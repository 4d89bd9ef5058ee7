# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from datetime import date

VISIBLE = [
    {"args": ["%F %T", "0", "951782400", "-1"]},
    {"args": ["%G-W%V-%u %U %W %j", "1609459200", "1735516800"]},
    {"args": ["%c | %A, %B %e | %r", "1699142700"]},
    {"args": ["%Y %k", "0"]},
]


def moment(rng: random.Random) -> str:
    year = rng.choice([rng.randint(1001, 9997), rng.randint(1890, 2110), rng.choice([1900, 2000, 2100])])
    day = rng.choice([rng.randint(-5, 7), rng.randint(57, 61), rng.randrange(365), rng.randrange(365)])
    second = rng.choice([0, 43200, 86399] + [rng.randrange(86400)] * 6)
    return str(((date(year, 1, 1) - date(1970, 1, 1)).days + day) * 86400 + second)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        letters = rng.choices("YCymBbhdejAawuUUWWVVGGgHIpMSFDxTXRrcnt%", k=rng.randint(3, 7))
        spec = "".join(f"%{letter}" + rng.choice([" ", " ", "-", "/", "", " at "]) for letter in letters)
        if rng.random() < 0.15:
            spec += rng.choice(["%", "%k", "%f", "%J", "%!"])
        yield {"args": [spec, *(moment(rng) for _ in range(rng.randint(2, 4)))]}
