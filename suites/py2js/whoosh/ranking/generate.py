# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS, prose

TEXT = "The red fox\nRed, red river of stone\nA fox in the river\nowl\n"
VISIBLE = [
    {"args": a, "stdin": TEXT}
    for a in [
        ["bm25", "any red fox", "all red river"],
        ["tfidf", "any owl^2 stone"],
        ["flat", "near1 fox river", "near2 red stone"],
        ["count", "all red owl", "any red"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        vocabulary = rng.sample(WORDS, 5)
        lines = [
            f"{rng.choice(vocabulary)} {prose(rng, [*vocabulary, 'the', 'with'], rng.randint(0, 7))}".strip()
            for _ in range(rng.randint(3, 6))
        ]
        queries = []
        for _ in range(3):
            kind = rng.choice(["any", "any", "all", "near1", "near2", "near3"])
            if kind.startswith("near"):
                terms = rng.sample(vocabulary, rng.choice([2, 2, 2, 3]))
            else:
                terms = [
                    word + rng.choice(["", "", "", "^2", "^0.5"])
                    for word in rng.sample([*vocabulary, "zebra"], rng.randint(1, 3))
                ]
            queries.append(" ".join([kind, *terms]))
        yield {
            "args": [rng.choice(["bm25", "bm25", "bm25", "flat", "tfidf", "count"]), *queries],
            "stdin": "\n".join(lines) + "\n",
        }
