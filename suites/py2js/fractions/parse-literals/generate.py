# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer

VISIBLE = [
    {"args": args} for args in [["6/8", "-10/5"], ["1.25", ".5e-3", "7.E2"], [" +1_000 / 30 "], ["1/0", "1.5/2"]]
]
MALFORMED = [
    "",
    ".",
    "1/",
    "/2",
    "1/-2",
    "- 1",
    "1e",
    "e5",
    "1__0",
    "_1",
    "1_",
    "1._5",
    "1/2e3",
    "1 .5",
    "nan",
    "0x10",
    "3/0_0",
    "1/2/3",
    "--1",
    "1e1.5",
]


def digits(rng: random.Random) -> str:
    return "_".join(str(integer(rng, 9)).zfill(rng.randint(1, 3)) for _ in range(rng.choice([1, 1, 1, 2, 3])))


def literal(rng: random.Random) -> str:
    if rng.random() < 0.06:
        return rng.choice(MALFORMED)
    if rng.random() < 0.4:
        body = digits(rng) + rng.choice(["/", "/", " / ", "/\t"]) + digits(rng)
    else:
        body = rng.choice(["{0}", "{0}.", ".{1}", "{0}.{1}", "{0}.{1}"]).format(digits(rng), digits(rng))
        if rng.random() < 0.5:
            body += rng.choice("eE") + rng.choice(["", "+", "-"]) + rng.choice([str(rng.randint(0, 30)), "0_2"])
    return rng.choice(["", "", " ", "\t"]) + rng.choice(["", "", "-", "+"]) + body + rng.choice(["", "", " ", "\n"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["-0", "0/5", "-0.0e9", "007/014"]}
    yield {"args": MALFORMED}
    while True:
        yield {"args": [literal(rng) for _ in range(rng.randint(1, 4))]}
