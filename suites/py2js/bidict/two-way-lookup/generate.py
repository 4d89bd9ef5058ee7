# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, VALUES, any_pair, unique_pairs

VISIBLE = [
    {"args": text.split()}
    for text in ["H=hydrogen He=helium H helium Li", "a=p b=q a=r p r", "a=p b=p", "10=a 2=b a=2 a 2"]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", "a", "a=a a", "a=p a=p", "a=p b=q a=q", "a=p a=q b=p p"]:
        yield {"args": text.split()}
    while True:
        args = unique_pairs(rng, 1, 6)
        for _ in range(rng.randint(0, 2)):
            args.append(f"{rng.choice(KEYS)}=w{rng.randint(0, 30)}")
        if rng.random() < 0.3:
            args.append(any_pair(rng))
        args += rng.sample(KEYS + VALUES, rng.randint(1, 4))
        rng.shuffle(args)
        yield {"args": args}
