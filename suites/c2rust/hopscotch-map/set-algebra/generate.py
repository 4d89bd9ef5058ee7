# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": "a insert 1 2 3 4 5\nb insert 4 5 6\na union b\n"},
    {"args": [], "stdin": "a insert 10 20 30 40 50 60 70\nb insert 20 40 99\nc copy a\nc subtract b\na intersect b\n"},
    {"args": [], "stdin": "a insert 7 7 7 7 8\nb toggle a\na equals b\nb swap c\nc clear\n"},
    {"args": [], "stdin": "a insert 4294967295\na merge b\nb insert\n"},
]
OPERATIONS = [
    "insert",
    "insert",
    "union",
    "union",
    "intersect",
    "subtract",
    "toggle",
    "toggle",
    "copy",
    "swap",
    "equals",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [], "stdin": "a equals b\na union b\na insert 0\na clear\na equals c\na copy c\n"}
    while True:
        universe = rng.sample(range(rng.choice([100, 1000])), rng.randint(6, 40))
        lines = []
        for step in range(rng.randint(5, 11)):
            name, other = rng.sample("abc", 2)
            op = rng.choice(OPERATIONS) if rng.random() < 0.95 else rng.choice(["clear", "clear", "join"])
            if step < 2:
                name, op = "ab"[step], "insert"
            operands = rng.choices(universe, k=rng.randint(1, 15)) if op == "insert" else [other] * (op != "clear")
            lines.append(" ".join(map(str, [name, op, *operands])) + "\n")
        yield {"args": [], "stdin": "".join(lines)}
