# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case(s)
    for s in [
        "Title\n=====\nant\n## bee ##\n\n* * *\n",
        "- ant\n    1. bee\n    2. Cat\n- dog\n\n- elm\n\n    fig\n",
        "> ant\nbee\n>\n> > Cat\n\n    a > b\n\n\n    gnu\n",
        "ant\n- not a list\n\n1. # hop\njam\n+ ivy\n",
    ]
]


def block(rng: random.Random, depth: int) -> list[str]:
    kind = rng.randrange(10 if depth else 6)
    if kind < 2:
        return [words(rng) for _ in range(rng.randint(1, 2))]
    if kind == 2:
        return ["#" * rng.randint(1, 7) + rng.choice([" ", " ", ""]) + words(rng) + rng.choice(["", "", " ##"])]
    if kind == 3:
        return rng.choice(
            [[words(rng), rng.choice("=-") * rng.randint(2, 5)], [rng.choice(["---", "* * *", " _____", "- - -"])]]
        )
    if kind < 6:
        return [
            "    " + rng.choice(["", "  "]) + rng.choice([words(rng), "a > b", "x & y"])
            for _ in range(rng.randint(1, 2))
        ]
    if kind == 6:
        return [
            line if i and rng.random() < 0.1 else ("> " + line).rstrip()
            for i, line in enumerate(blocks(rng, depth - 1, 2))
        ]
    lines = []
    marker = rng.choice(["-", "*", "+", "1.", "7."])
    for _ in range(rng.randint(1, 3)):
        lines.append(f"{marker if rng.random() < 0.9 else '2.'} {rng.choice([''] * 8 + ['# ', '> '])}{words(rng)}")
        if rng.random() < 0.45:
            pad = rng.choice(["    "] * 5 + ["  "])
            lines += [""] * rng.randint(0, 1) + [(pad + line).rstrip() for line in blocks(rng, depth - 1, 1)]
        lines += [""] * (rng.random() < 0.25)
    return lines


def blocks(rng: random.Random, depth: int, most: int) -> list[str]:
    lines = block(rng, depth)
    for _ in range(rng.randint(most > 2, most - 1)):
        lines += [""] * rng.choice([0, 1, 1, 1, 1, 2]) + block(rng, depth)
    return lines


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        text = "\n".join(blocks(rng, 3, 4)) + "\n"
        if 40 < len(text) < 260:
            yield case(text)
