# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import real, string, text

VISIBLE = [
    {"args": ["2", "0", "sort"], "stdin": '{"b":[1,0.1,{}],"a":"é/\\u001f"}'},
    {"args": ["0", "3", "ascii", "slash"], "stdin": '["😀/",1234.5,100.0,1e-7]'},
    {"args": ["1", "6", "compact", "embed"], "stdin": '{"k":[true,null],"j":-0.0}'},
    {"args": ["0", "0"], "stdin": "12"},
]


def atom(rng: random.Random) -> str:
    plain = rng.choice(["true", "false", "null", "-0", "2.5", "0.125", "1e2", "-0.0", "9223372036854775807"])
    return rng.choice([real(rng), real(rng), string(rng), string(rng), str(rng.randint(-999, 999)), plain])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["33", "1"], "stdin": "[2.5,3.5,9.5,1e16,1e17,0.0001,0.00001]"}
    yield {"args": ["4", "0", "any", "embed"], "stdin": "1e17"}
    while True:
        args = [str(rng.choice([0, 0, 0, 1, 2, 4, 35])), str(rng.choice([0, rng.randint(1, 20), rng.randint(1, 6)]))]
        args += [word for word in ["compact", "ascii", "sort", "slash", "embed", "any"] if rng.random() < 0.35]
        keys = ["a", "ab", "B", "é", "a/b", "", "z\\n", "😀", "\\uff21", "10", "9"]
        yield {"args": args, "stdin": text(rng, 0 if rng.random() < 0.17 else 2, keys, atom)}
