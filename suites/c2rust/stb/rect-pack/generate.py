# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["10", "10", "10", "left", "exact", "4x3,5x5,3x2,0x7"]},
    {"args": ["12", "12", "12", "best", "exact", "5x6,4x2", "6x1,2x2,7x3"]},
    {"args": ["16", "16", "4", "best", "aligned", "5x5,3x4,6x2,2x1"]},
    {"args": ["8", "4", "2", "left", "exact", "9x1,1x4,1x3,1x2,1x5"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for heuristic in ("left", "best"):
        for alignment in ("exact", "aligned"):
            # These touch each side of the area, or pass it by one.
            for batches in (
                ["13x1", "12x9", "12x7", "1x2", "11x1,1x1", "1x1,0x0,0x9,13x0"],
                ["1x8,1x9", "11x8", "1x1"],
            ):
                yield {"args": ["12", "8", "5", heuristic, alignment, *batches]}
            # Many small rectangles give ties, and levels that end exactly where others do.
            for nodes in (1, 2, 7, 23, 24, 256):
                batches = [
                    ",".join(f"{rng.randint(1, 7)}x{rng.randint(1, 4)}" for _ in range(n)) for n in [1] * 20 + [40]
                ]
                yield {"args": ["24", "30", str(nodes), heuristic, alignment, *batches]}
    while True:
        width = rng.randint(12, 60)
        nodes = rng.choice([width, width, rng.randint(3, 12), rng.randint(8, 20)])
        args = [str(width), str(rng.randint(width // 2 + 8, 2 * width)), str(nodes)]
        args += [rng.choice(["left", "best", "best"]), rng.choice(["exact", "aligned"])]
        sizes = [f"{w}x{h}" for w in range(1, width // 2) for h in range(1, width // 3 + 2)] + ["0x3", "2x0"]
        yield {"args": args + [",".join(rng.sample(sizes, rng.randint(3, 8))) for _ in range(rng.randint(1, 3))]}
