# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import EDGES, code_point

VISIBLE = [
    {"args": ["41", "e9", "20AC"]},
    {"args": ["1F600"]},
    {"args": ["feff", "0", "ffff"]},
    {"args": ["d800", "7a", "110000"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": []}
    yield {"args": [f"{point:x}" for point in EDGES]}
    yield {"args": ["dfff", "FEFF", "ffffffff"]}
    while True:
        points = [0xFEFF] * (rng.random() < 0.15) + [code_point(rng) for _ in range(rng.randint(1, 8))]
        if rng.random() < 0.15:
            bad = rng.choice([rng.randint(0xD800, 0xDFFF), rng.randrange(0x110000, 2**32)])
            points.insert(rng.randint(0, len(points)), bad)
        yield {"args": [rng.choice(["{:x}", "{:X}", "{:06x}"]).format(point) for point in points]}
