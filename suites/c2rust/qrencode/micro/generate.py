# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ALPHABETS, run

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
    for args in (
        "0 L n:1",
        "1 M n:1",
        "2 Q n:1",
        "3 Q n:1",
        "1 L a:1",
        "3 L n:1 n:/",
        "3 L n:1 b:x n:9:",
        "2 L n:1 a:A@",
    ):
        yield {"args": args.split()}
    # Each symbol is filled in each mode, and some are overfilled by one character.
    for symbol, capacity in CAPACITY.items():
        version = int(symbol[0])
        for mode in "nab"[:version]:
            room = capacity - 2 * version - (mode == "n")
            most = {"n": room * 3 // 10, "a": room * 2 // 11, "b": room // 8}[mode]
            for size in [most, most + 1] if symbol in ("2M", "3M", "4L") else [most]:
                yield {"args": [*symbol, f"{mode}:{''.join(rng.choices(ALPHABETS[mode], k=size))}"]}
    for start in range(0, 45, 15):
        yield {"args": ["4", "L", f"a:{ALPHABETS['a'][start : start + 15]}"]}
    yield {"args": ["4", "M", "b:\x01\x7f", "n:09", "a:Z", "n:0"]}
    while True:
        symbol = rng.choice(list(CAPACITY))
        version = int(symbol[0])
        count = rng.randint(1, max(1, version - 1))
        room = CAPACITY[symbol] / count - (2 * version + 1) + (16 if rng.random() < 0.15 else 0)
        modes = rng.choices("nab"[:version], k=count)
        yield {"args": [*symbol, *(f"{mode}:{run(rng, mode, int(room / BITS_PER_CHARACTER[mode]))}" for mode in modes)]}
