# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["list", "0", "+5", "+1", "+9", "+2", "-1", "+17"]},
    {"args": ["list", "16", "+0", "+1", "+2", "+3", "+16", "+32", "+48"]},
    {"args": ["sorted", "8", "+64", "+128", "+192", "+256", "+512", "+320", "-128", "+8", "+16"]},
    {"args": ["list", "4", "+3", "+3", "-7", "-3"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["list", "1", "-0", "+0", "+4294967295"]}
    yield {"args": ["list", "64", *(f"+{7 + 64 * n}" for n in range(8))]}
    yield {"args": ["sorted", "64", *(f"+{n}" for n in range(49)), "+64"]}
    while True:
        stride, base, spread = rng.choice([8, 16, 32, 64, 256]), rng.randrange(16), rng.choice([1, 2, 4, 6, 10])
        present, commands = [], []
        for _ in range(rng.randint(10, 36)):
            key = base + rng.randrange(spread) + stride * rng.randrange(16)
            if rng.random() < 0.007:
                commands.append(f"+{key}" if key in present else f"-{key}")
            elif present and rng.random() < 0.15:
                commands.append(f"-{present.pop(rng.randrange(len(present)))}")
            elif key not in present:
                present.append(key)
                commands.append(f"+{key}")
        yield {"args": [rng.choice(["list", "sorted"]), str(rng.choice([0, 0, 2, 8, 16, 32, 64])), *commands]}
