# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, damage, document

VISIBLE = [case(b"d4:spaml1:ai-7ee3:cow4:it'se"), case(b"l3:\x00\xff\ni007ee"), case(b"9:short"), case(b"li1exe")]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        data = document(rng, 2, sloppy=True, top=rng.random() < 0.85)
        roll = rng.random()
        yield case(damage(rng, data) if roll < 0.2 else b"dle" + data + b"e" if roll < 0.23 else data)
