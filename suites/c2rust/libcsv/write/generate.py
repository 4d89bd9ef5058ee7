# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ['"', "32", "plain", "a,b", ""]},
    {"args": ['"', "6", 'say "hi"', "four"]},
    {"args": ["'", "10", "it's", '"two"\nlines']},
    {"args": ["<>", "8", "x"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ['"', "4"]}
    yield {"args": ['"', "0", "", "a"]}
    yield {"args": [",", "2", ",", ""]}
    while True:
        quote = rng.choice(["", '""', "é"]) if rng.random() < 0.1 else rng.choice('"""\'|`a')
        pieces = ["ab", "Total", "12.5", " ", ",", "\n", "\t", "\\", '"', "'", quote[:1], quote[:1]]
        pieces = [piece for piece in pieces if piece.isascii()]
        fields = ["".join(rng.choices(pieces, k=rng.randrange(9))) for _ in range(rng.randint(1, 5))]
        yield {"args": [quote, str(rng.randrange(24)), *fields]}
