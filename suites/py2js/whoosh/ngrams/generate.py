# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS, prose

VISIBLE = [
    {"args": a}
    for a in [
        ["2", "3", "all", "index", "Quick ox"],
        ["2", "4", "end", "index", "a lantern"],
        ["2", "4", "all", "query", "v1.2-river owl"],
        ["5", "0", "start", "index", "red fox"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        smallest = rng.randint(1, 5)
        largest = rng.choice([0, smallest, smallest + 1, smallest + 2, smallest + 4])
        yield {
            "args": [
                str(smallest),
                str(largest),
                rng.choice(["all", "start", "end"]),
                rng.choice(["index", "index", "query"]),
                prose(rng, [*WORDS, "v1.2", "a_b", "42"], rng.randint(2, 6)),
            ]
        }
