# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from copy import deepcopy

from inputs import compact, tree

KEYS = ["a", "b", "c", "id", "0"]
LEAVES = [0, 1, -7, "x", True, False, None]

VISIBLE = [
    {"args": ['{"a":1,"b":[1,2]}', '[{"op":"replace","path":"/a","value":{}},{"op":"add","path":"/b/-","value":3}]']},
    {"args": ["[1,[2],3]", '[{"op":"move","from":"/0","path":"/0/1"},{"op":"test","path":"/0","value":[2,1]}]']},
    {"args": ['{"a":[]}', '[{"op":"copy","from":"","path":"/a/0"},{"op":"remove","path":"/a/0/a"}]']},
    {"args": ['{"a":1,"b":[]}', '[{"op":"move","from":"/a","path":"/b/1"}]']},
]


def nodes(value: object, path: str = "") -> list[tuple[str, object]]:
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    return [(path, value)] + [found for key, child in children for found in nodes(child, f"{path}/{key}")]


def operation(rng: random.Random, document: object) -> dict[str, object]:
    """Picks an operation that fits the document and applies it, so that later ones fit too."""
    op = rng.choice(["add", "add", "remove", "replace", "move", "copy", "test"]) if document else "add"
    step: dict[str, object] = {"op": op}
    value = tree(rng, 1, KEYS, LEAVES)
    if op != "add":
        path, found = rng.choice(nodes(document)[1:])
        if op == "test":
            return step | {"path": path, "value": 1 if "{" in compact(found) else deepcopy(found)}
        above, token = path.rsplit("/", 1)
        parent = dict(nodes(document))[above]
        key = int(token) if isinstance(parent, list) else token
        if op == "replace":
            parent[key] = deepcopy(value)
            return step | {"path": path, "value": value}
        if op != "copy":
            del parent[key]
        if op == "remove":
            return step | {"path": path}
        step["from"], value = path, found
    else:
        step["value"] = value
    above, parent = rng.choice([node for node in nodes(document) if isinstance(node[1], list | dict)])
    if isinstance(parent, dict):
        token = rng.choice(KEYS)
        parent[token] = deepcopy(value)
    else:
        token = rng.choice(["-", str(rng.randint(0, len(parent)))])
        parent.insert(len(parent) if token == "-" else int(token), deepcopy(value))
    return step | {"path": f"{above}/{token}"}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["[1]", "{}"]}
    yield {"args": ["[1]", '[{"op":"replace","path":"","value":{"a":2}},{"op":"add","path":"/b","value":3}]']}
    yield {"args": ["[1,2]", '[{"op":"add","path":"/01","value":3}]']}
    yield {"args": ["[1,2]", '[{"op":"replace","path":"/0"}]']}
    while True:
        document = tree(rng, 2, KEYS, LEAVES)
        before = compact(document)
        patch = [operation(rng, document) for _ in range(rng.randint(2, 4))]
        if rng.random() < 0.12:
            step = rng.choice(patch)
            field = rng.choice(list(step))
            if field == "value" or rng.random() < 0.3:
                del step[field]
            else:
                step[field] += rng.choice(["/9", "/z/z", "9"])
        yield {"args": [before, compact(patch)]}
