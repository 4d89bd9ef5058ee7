# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import real, string, text

VISIBLE = [
    {"args": ["whole", "pretty"], "stdin": '{"a":[1,{"b":{}},[]],"a":"é\\u001f\\/"} \n'},
    {"args": ["whole", "flat"], "stdin": "[007, 1., -.5, 1e999, 3e9, 1e15, 0.30000000000000004, 1.2345678901234567]"},
    {"args": ["prefix", "flat"], "stdin": "  nullable"},
    {"args": ["whole", "flat"], "stdin": '{"a":1,}  '},
]
BAD = ["-", "+1", ".5", "1e", "1.2.3", "nul", '"\\x"', '"ab\\udc00"', '"\\ud800x"', "", "{a:1}", '{"a" 1}', "[1 2]"]
ODD = [
    "007",
    "1.",
    "-.5",
    "-0",
    "1e999",
    "2147483648",
    "-2147483648",
    "1e15",
    "1.e2",
    '"a\\u0000b"',
    '"raw\n"',
    "\x01 1",
]


def atom(rng: random.Random) -> str:
    if rng.random() < 0.02:
        return rng.choice(BAD)
    number = str(rng.randrange(10 ** rng.randint(1, 20)))
    return rng.choice([number, real(rng), string(rng), rng.choice(ODD), rng.choice(["true", "false", "null"])])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for source in ["", '["open', '{"k":1,', "[1,]"]:
        yield {"args": ["whole", "flat"], "stdin": source}
    while True:
        mode = rng.choice(["whole", "prefix"])
        tail = rng.choice(["", " \n"] * (12 if mode == "whole" else 1) + [" x", ",1"])
        source = text(rng, 2, ["a", "key", "", "é", "t\\tab"], atom) + tail
        yield {"args": [mode, rng.choice(["pretty", "pretty", "flat"])], "stdin": source}
