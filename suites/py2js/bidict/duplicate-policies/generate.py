# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, VALUES

VISIBLE = [
    {"args": text.split()}
    for text in [
        "DROP_OLD DROP_OLD a=p b=q c=r a=r",
        "DROP_NEW DROP_OLD a=p a=q b=p",
        "RAISE RAISE a=p b=q a=r c=p a=q",
        "DROP_OLD DROP_NEW a=p b=q p<c r<b",
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["RAISE", "RAISE", "a=p", "a=p", "p<a"]}
    yield {"args": ["RAISE", "DROP_OLD", "a=p", "b=q", "a=q"]}
    while True:
        args = rng.choices(["RAISE", "DROP_NEW", "DROP_OLD"], [1, 3, 6], k=2)
        for _ in range(rng.randint(4, 12)):
            key, value = rng.choice(KEYS[3:]), rng.choice(VALUES[3:])
            args.append(f"{key}={value}" if rng.random() < 0.7 else f"{value}<{key}")
        yield {"args": args}
