# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": s.split()}
    for s in [
        "date 2024-02-29 date 2023-02-29 date 2023-2-1",
        "ipv4 10.0.0.1 ipv4 10.0.0.01 email nobody",
        "ipv6 ::ffff:1.2.3.4 ipv6 fe80::1%eth0 ipv6 1::2::3",
        "uuid 123e4567e89b12d3a456426614174000 uuid 123 color red",
    ]
]


def ipv4(rng: random.Random) -> str:
    return ".".join(
        rng.choice(["256", "01", "", "x"]) if rng.random() < 0.06 else str(rng.randrange(256))
        for _ in range(rng.choice([4] * 8 + [3, 5]))
    )


def ipv6(rng: random.Random) -> str:
    groups = [
        rng.choice(["12345", "g", ""])
        if rng.random() < 0.03
        else f"{rng.randrange(16 ** rng.randint(1, 4)):{rng.choice('xX')}}"
        for _ in range(rng.choice([0, 2, 3, 5, 6, 7, 8, 8]))
    ]
    if rng.random() < 0.25:
        groups.append(ipv4(rng))
    at = rng.randint(0, len(groups))
    text = (
        ":".join(groups)
        if len(groups) > 6 and rng.random() < 0.7
        else ":".join(groups[:at]) + "::" + ":".join(groups[at:])
    )
    return text + ("%eth0" if rng.random() < 0.1 else "")


def uuid(rng: random.Random) -> str:
    sizes = rng.choice([[8, 4, 4, 4, 12]] * 4 + [[32], [8, 4, 4, 4, 6, 6], [4, 8, 4, 4, 12], [8, 4, 4, 4, 11]])
    text = "-".join("".join(rng.choices("0123456789abcdefAF", k=size)) for size in sizes)
    return text[:-1] + "g" if rng.random() < 0.1 else text


def date(rng: random.Random) -> str:
    year, month, day = (
        rng.choice([0, 1900, 2000, 2024, 2023, 1999, 2031]),
        rng.choice([2, rng.randint(1, 13)]),
        rng.choice([29, 31, rng.randint(0, 28)]),
    )
    return rng.choice(
        [f"{year:04}-{month:02}-{day:02}"] * 6 + [f"{year}-{month}-{day}", f"{year:04}{month:02}{day:02}"]
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        args = []
        for _ in range(rng.randint(3, 6)):
            maker = rng.choice([ipv4, ipv6, ipv6, uuid, date, date, None])
            args += (
                [maker.__name__, maker(rng)]
                if maker
                else [rng.choice(["email", "email", "color"]), rng.choice(["a@b.example", "@", "a.b", "a@@b", ""])]
            )
        yield {"args": args}
