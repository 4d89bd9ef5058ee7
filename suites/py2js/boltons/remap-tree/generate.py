# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["prune", "a.0", "b"], "stdin": '{"a": [null, 1, {"c": ""}], "b": [[]], "d": false}'},
    {"args": ["lower,unwrap", "id.1", "id.9", "x.y"], "stdin": '{"ID": 1, "x": [[5]], "id": "abc"}'},
    {"args": ["none", "-1.a", "5", "a"], "stdin": '[0, {"a": [2, 3]}]'},
    {"args": ["prune"], "stdin": "7"},
]


def tree(rng: random.Random, depth: int) -> object:
    if depth == 0 or (depth < 3 and rng.random() < 0.35):
        return rng.choice([None, "", "text", "Hi there", True, False, 0, rng.randint(-99, 99), rng.randint(1, 9)])
    size = rng.randint(2, 4) if depth == 3 else rng.randint(0, 3)
    if rng.random() < 0.45:
        return [tree(rng, depth - 1) for _ in range(size)]
    return {key: tree(rng, depth - 1) for key in rng.sample(["a", "A", "b", "id", "ID", "Tag"], size)}


def route(rng: random.Random, node: object) -> str:
    steps = []
    while node and isinstance(node, (list, dict, str)) and (not steps or rng.random() < 0.75):
        step = rng.choice(list(node)) if isinstance(node, dict) else rng.randrange(-len(node), len(node))
        steps.append(str(step))
        node = node[step]
    if not steps or rng.random() < 0.15:
        steps.append(rng.choice(["a", "0", "9", "-9"]))
    return ".".join(steps)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["[]", "{}", "true", '"abc"', "[[[[null]]]]"]:
        yield {"args": ["prune", "0"], "stdin": text}
    while True:
        root = tree(rng, 3) if rng.random() < 0.94 else rng.randint(1, 999)
        rules = ",".join(rng.sample(["prune", "lower", "unwrap"], rng.randint(0, 3))) or "none"
        yield {"args": [rules, route(rng, root), route(rng, root)], "stdin": json.dumps(root, separators=(",", ":"))}
