# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": [], "stdin": s}
    for s in ['{"b":1,"a":[true,{"c":null}]}', "[[],{},[[]]]", '{"9":"é\\t","10":0}', '{"a":-Infinity}']
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [], "stdin": document(rng, 5)}
