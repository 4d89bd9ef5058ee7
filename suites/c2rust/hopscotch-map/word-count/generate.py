# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": "one"},
    {"args": ["be"], "stdin": "to be or not to be\n"},
    {"args": ["the", "The"], "stdin": "The quick brown fox jumps over the lazy dog\nand the cat and the owl"},
    {"args": ["c", "a"], "stdin": "a b a"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["x"], "stdin": " \n"}
    yield {"args": ["7"], "stdin": " ".join(map(str, range(55)))}
    while True:
        size = rng.randint(2, rng.choice([10, 25, 55]))
        vocabulary = ["".join(rng.choices("etaoinshrdluT'", k=rng.randint(1, 5))) for _ in range(size)]
        words = vocabulary + rng.choices(vocabulary, k=rng.randrange(20))
        rng.shuffle(words)
        queries = rng.choices(words, k=rng.randrange(3)) + ["missing"] * (rng.random() < 0.12)
        yield {"args": queries, "stdin": "".join(word + rng.choice("     \n") for word in words)}
