# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import unique_pairs

VISIBLE = [
    {"args": args} for args in [["a=p b=q", "b=q a=p"], ["a=p b=q", "a=r c=p"], ["a=p", "b=p"], ["a=p 2=q", "p=a q=2"]]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in [["", ""], ["a=a", "a=a"], ["", "a=p"], ["a=b b=a", "b=a a=b"], ["a=p b=q", "a=q b=p"]]:
        yield {"args": args}
    while True:
        left = unique_pairs(rng, 0, 5)
        kind = rng.randrange(6)
        if kind == 0:
            right = rng.sample(left, len(left))
        elif kind == 1:
            right = ["=".join(pair.split("=")[::-1]) for pair in left]
        elif kind == 2:
            right = [*left, f"z=w{rng.randint(0, 9)}"]
        elif kind == 3:
            right = [pair + rng.choice(["", "1"]) for pair in left[1:]]
        else:
            right = unique_pairs(rng, 1, 4)
        yield {"args": [" ".join(left), " ".join(right)]}
