# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import integer, ratio

VISIBLE = [{"args": text.split()} for text in ["1/10 0.1", "-3/8 -0.375", "100000000000000000000/3 2.5e-07", "2/3 inf"]]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "-1 -1.0",
        "0 -0.0",
        "1/2305843009213693951 5e-324",
        "9007199254740993 9007199254740992",
        "9007199254740995 1e16",
        "0 -inf",
        "2305843009213693951 1.7e308",
    ]:
        yield {"args": text.split()}
    while True:
        exact = ratio(rng, 30)
        top, bottom = map(int, exact.split("/"))
        kind = rng.random()
        if kind < 0.12:
            double = rng.choice(["inf", "-inf", "nan"])
        elif kind < 0.45:
            double = repr(top / bottom)
        else:
            double = f"{rng.randint(-999, 999)}.{integer(rng, 8)}e{rng.randint(-25, 25)}"
        yield {"args": [exact, double]}
