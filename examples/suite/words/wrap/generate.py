import random
from collections.abc import Iterator


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    """`portjudge cases` draws fresh hidden cases from this."""
    while True:
        words = ["".join(rng.choices("abcXYZ", k=rng.randint(0, 9))) for _ in range(rng.randint(0, 8))]
        yield {"args": [str(rng.randint(1, 40)), " ".join(words)]}
