# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, damage, document

VISIBLE = [case(b"d1:ai1e1:bi2ee"), case(b"d1:bi-0e01:ai02e1:b0:e"), case(b"d1:ale4:lonee"), case(b"di1ei2ee")]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        data = document(rng, 3, sloppy=rng.random() < 0.8)
        if len(data) < 160:
            yield case(damage(rng, data) if rng.random() < 0.06 else data)
