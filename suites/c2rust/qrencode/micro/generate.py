# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import run

VISIBLE = [
    {"args": ["1", "L", "n:123"]},
    {"args": ["3", "M", "a:AB-1", "n:42"]},
    {"args": ["4", "Q", "b:micro"]},
    {"args": ["2", "L", "b:x"]},
]
CAPACITY = {"1L": 20, "2L": 40, "2M": 32, "3L": 84, "3M": 68, "4L": 128, "4M": 112, "4Q": 80}
BITS_PER_CHARACTER = {"n": 3.4, "a": 5.6, "b": 8}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in ("1 L n:99999", "1 L n:123456", "3 L b:123456789", "4 H n:1", "5 L n:", "4 L n:1 a:x", "2 M a:"):
        yield {"args": args.split()}
    while True:
        symbol = rng.choice(list(CAPACITY))
        version = int(symbol[0])
        count = rng.randint(1, max(1, version - 1))
        room = CAPACITY[symbol] / count - (2 * version + 1) + (16 if rng.random() < 0.15 else 0)
        modes = rng.choices("nab"[:version], k=count)
        yield {"args": [*symbol, *(f"{mode}:{run(rng, mode, int(room / BITS_PER_CHARACTER[mode]))}" for mode in modes)]}
