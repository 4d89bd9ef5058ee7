# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import real, string, text

VISIBLE = [
    {"args": [], "stdin": '{"a": [1, 2.5, null], "é": "x\\n", "a": true}\n'},
    {"args": ["any", "prefix", "reals"], "stdin": " -12 rest"},
    {"args": ["nul"], "stdin": '["\\u0000\\ud83d\\ude00", {}, -0]'},
    {"args": [], "stdin": '{"é": 1,\n "b": [1.e3]}'},
]
BAD = ["01", "-", "1e+", "tru", "é", '"\\x"', '"\\u12g4"', '"\\udc00"', '"\\ud800\\u0041"', '"a\tb"', '"a\n', "1e999"]
BAD += ["9223372036854775808", "-9223372036854775809", '"\\u0000"', "", "1 2", '"open', "]", "}"]


def atom(rng: random.Random) -> str:
    if rng.random() < 0.015:
        return rng.choice(BAD)
    number = str(rng.randint(-(10 ** rng.randint(0, 18)), 10 ** rng.randint(0, 18)))
    return rng.choice([number, real(rng), string(rng), rng.choice(["true", "false", "null", "-0", "1e-400"])])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for source in ["", "[1,", '{"k\\u0000":1}', '["\\ud800 is a rather long string"]', '{"a" 1}', '["a\x01"]']:
        yield {"args": [], "stdin": source}
    while True:
        args = [word for word in ["any", "unique", "prefix", "reals", "nul"] if rng.random() < 0.18]
        keys = [*"abcdefghijk", "key", "é", "\\u0061", ""]
        source = text(rng, rng.choice([0, 2]) if "any" in args else 2, keys, atom)
        if rng.random() < 0.03:
            source = source[: rng.randrange(len(source) + 1)]
        elif rng.random() < (0.7 if "prefix" in args else 0.03):
            source += rng.choice([" x", "[]", "\n,"])
        yield {"args": args, "stdin": source + rng.choice(["", "\n"])}
