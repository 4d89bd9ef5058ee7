# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS, prose

VISIBLE = [
    {"args": a}
    for a in [
        ["context", "50", "8", "fox", "The quick red fox ran over the meadow to the river & the Fox slept"],
        ["sentence", "40", "0", "owl stone", "An owl sat. Nothing here! Wait... a stone, an OWL"],
        ["context", "10", "6", "red owl", "red owl red owl red stone river"],
        ["sentence", "5", "0", "fox", "The quick fox."],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        kind = rng.choice(["context", "context", "sentence"])
        yield {
            "args": [
                kind,
                rng.choice(["15", "25", "40", "200"]),
                str(rng.randint(4, 16)),
                " ".join(rng.sample(WORDS, rng.randint(2, 4))),
                prose(rng, [*WORDS, "the", "a", "v1.2"], rng.randint(14, 26)),
            ]
        }
