# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": text.split()} for text in ["8 0.1 3 * 1 -", "20 -1:2 ^2 2 + sqrt", "10 1:2 0:4 /", "10 -0.5:1 sqrt"]
]
# These lie on each side of zero, touch it and span it.
KINDS = ["0.7:3.1", "-3.1:-0.7", "0:1.3", "-1.3:0", "-0.9:2.3", "-2.3:0.9", "-1.1:1.1", "0", "1", "-1"]
EXTREMES = ["1e-40", "-1e40", "1e31", "2.50", "1/3", "-22/7:1e2", "0.000", "1024", "255", "65537", "1.5e-3"]


def interval(rng: random.Random) -> str:
    if rng.random() < 0.1:
        return rng.choice(KINDS + EXTREMES)
    scale = rng.choice([1, 10, 1000])
    low, high = sorted(rng.randint(-4 * scale, 9 * scale) / scale for _ in range(2))
    return f"{high:g}" if rng.random() < 0.45 else f"{low:g}:{high:g}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "0 -1:1 /",
        "0 0:1 /",
        "0 2:3 /",
        "-2:0 0:3 /",
        "1:2 -3:0 /",
        "-1:1 0:2 /",
        "-3:2 ^0 0 /",
        "-3:-2 -5:0 /",
    ]:
        yield {"args": ["6", *text.split()]}
    for text in ["1 0 /", "0:1 0:3 /", "1:2 -1:1 /", "0 -1:0 /", "-2:-1 0:3 /", "0:3 ^-1", "-1:3 ^-2", "-1:0 sqrt"]:
        yield {"args": ["7", *text.split()]}
    for left in KINDS:
        steps = [f"{left} {right} {sign}" for right in KINDS for sign in "*-"]
        steps += [f"{left} {right} /" for right in [*KINDS[:2], "1", "-4"]]
        steps += [f"{left} {word}" for word in ["neg", "abs", "abs sqrt", *(f"^{power}" for power in range(6))]]
        yield {"args": [str(rng.randint(4, 12)), *" ".join(steps).split()]}
    for precision in ("4", "53", "100"):
        steps = [f"{number} 1 + 1 {number} - {number} 3 / abs sqrt" for number in EXTREMES]
        steps += [f"{base} ^-{power}" for base in [*KINDS[:2], "2"] for power in range(1, 6)]
        yield {"args": [precision, *" ".join(steps).split()]}
    while True:
        words = [interval(rng)]
        for _ in range(rng.randint(2, 5)):
            if rng.random() < 0.6:
                words += [interval(rng), rng.choice("+-**/")]
            else:
                words += rng.choice(
                    ["neg", "abs", "sqrt", "abs sqrt", f"^{rng.choice([-2, -1, 1, 2, 2, 3, 3, 4, 5])}"]
                ).split()
        yield {"args": [str(rng.choice([rng.randint(4, 16), 53, rng.randint(17, 100)])), *words]}
