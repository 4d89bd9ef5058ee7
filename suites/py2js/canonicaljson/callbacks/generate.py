# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

from inputs import text, value

VISIBLE = [
    {"args": ["Shape=tagged"], "stdin": '[{"$":"Disc","v":1}]'},
    {"args": ["Flat=name", "Round=twice"], "stdin": '{"b":{"$":"Disc","v":"x"},"a":{"$":"Tile","v":2}}'},
    {"args": ["Round=tile", "Tile=data", "list=name"], "stdin": '[{"$":"Round","v":null}]'},
    {"args": ["Round=data"], "stdin": '[{"$":"Flat","v":0}]'},
]
NAMES = ["Shape", "Round", "Flat", "Disc", "Tile"]
SIMPLE = ["data", "name", "tagged", "twice"]


def shape(rng: random.Random, depth: int) -> object:
    inner = shape(rng, depth - 1) if depth and rng.random() < 0.4 else value(rng, 0, False)
    return {"$": rng.choice(NAMES), "v": inner}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        rules = [f"{name}={rng.choice(SIMPLE)}" for name in rng.choices([*NAMES, "list"], k=rng.randint(1, 3))]
        if rng.random() < 0.85:
            rules.insert(0, "Shape=" + rng.choice(SIMPLE))
        if rng.random() < 0.3:
            rules.append(rng.choice(["Round=tile", "Disc=tile", "Round=tile", "Disc=tile", "Flat=self", "object=name"]))
        items = [shape(rng, 2) for _ in range(rng.randint(1, 3))]
        tree = items if rng.random() < 0.5 else {text(rng): item for item in items}
        yield {"args": rules, "stdin": json.dumps(tree, ensure_ascii=False, separators=(",", ":"))}
