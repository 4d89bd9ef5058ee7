# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, document

VISIBLE = [
    {"args": ["all"], "stdin": '"Abc"'},
    {"args": ["all", "nocase"], "stdin": '{"B": [2, 2.0, 2, null], "a": true, "__x": 1}'},
    {"args": ["2", "ordered", "repeats", "numeric"], "stdin": "[3, 0.125, 3.0, []]"},
    {"args": ["-1"], "stdin": "[]"},
]
KEYS = ["a", "A", "id", "Name", "__x", "_y"]
LEAVES = [None, True, False, 0, 1, 1, 1.0, 2, -30, 2.5, 0.125, -0.25, 10.375, "", "a", "A", "Hi there", "1"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["[]", "{}", "[null]", "[true, 1, 1.0]", "[-0.25, 0.5, 1.5, 2.5]"]:
        yield {"args": ["0"], "stdin": text}
    yield {"args": ["all", "numeric"], "stdin": "[1, 1.0, 0.125]"}
    while True:
        digits = (
            str(-rng.randint(1, 3)) if rng.random() < 0.12 else rng.choice(["all", "all", "all", "0", "1", "2", "4"])
        )
        flags = [flag for flag in ("ordered", "repeats", "nocase", "numeric") if rng.random() < 0.35]
        yield {"args": [digits, *flags], "stdin": compact(document(rng, KEYS, rng.sample(LEAVES, 6)))}
