# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, code_point, utf8

VISIBLE = [
    {"args": [], "stdin": "café €"},
    case([], b"a\x80\x80b\xe2\x82"),
    case(["3f"], b"\xc0\xaf\xaf-\xed\xa0\x80-\xf0\x9f!"),
    case(["d800"], b"ok\xff"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case([], b"")
    yield case(["110000"], b"fine")
    yield case(["0"], b"\xf4\x90\x80")
    while True:
        args = [] if rng.random() < 0.4 else [f"{code_point(rng):x}"]
        if rng.random() < 0.12:
            args = [rng.choice(["dc00", "110000"])]
        yield case(args, rng.randbytes(20) if rng.random() < 0.15 else utf8(rng, rng.randint(2, 14), 0.3))
