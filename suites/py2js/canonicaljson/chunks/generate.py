# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": ["canonical"], "stdin": '{"b":[1,"é",[]],"a":null}'},
    {"args": ["pretty"], "stdin": '{"b":[1,{}],"a":2}'},
    {"args": ["pretty"], "stdin": "[[true],3]"},
    {"args": ["canonical"], "stdin": '{"a":[1,NaN]}'},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [rng.choice(["canonical", "pretty"])], "stdin": document(rng, 3)}
