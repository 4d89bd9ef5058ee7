# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from typing import Any

from inputs import WORDS, case

VISIBLE = [
    case(b"d1:bi1e1:ali2ei3eee", "get a/#1", "set c 2:hi"),
    case(b"d1:ali2ei3eee", "add a d1:zi01e1:y0:e", "del a/#-3"),
    case(b"d1:ad1:bi1eee", "del a/b", "get a/b", "set a/Z 9:short"),
    case(b"d1:ai1e", "get a"),
]
KEYS = ["a", "ab", "B", "id", "10", "9", "q"]


def value(rng: random.Random, depth: int) -> Any:
    if depth == 3 or (depth and rng.random() < 0.55):
        items = [value(rng, depth - 1) for _ in range(rng.randint(1, 3))]
        return items if depth < 3 and rng.random() < 0.5 else {rng.choice(KEYS): item for item in items}
    return rng.choice([rng.randint(-50, 500), rng.choice(WORDS)])


def text(item: Any) -> str:
    if isinstance(item, dict):
        return "d" + "".join(text(key) + text(child) for key, child in item.items()) + "e"
    if isinstance(item, list):
        return "l" + "".join(map(text, item)) + "e"
    return f"i{item}e" if isinstance(item, int) else f"{len(item)}:{item}"


def command(rng: random.Random, node: Any) -> str:
    """Pick an edit that fits the tree, and apply it so that later edits fit too."""
    steps = []
    while True:
        keyed = isinstance(node, dict)
        known = list(node) if keyed else list(range(-len(node), len(node)))
        key = rng.choice(known) if known and rng.random() < 0.85 else rng.choice(KEYS) if keyed else 9
        steps.append(key if keyed else f"#{key}")
        child = node[key] if key in known else None
        if not isinstance(child, dict | list) or rng.random() < 0.4:
            break
        node = child
    action = rng.choice(["get", "set", "del"] + ["add"] * 3 * isinstance(child, list))
    new = value(rng, 1)
    if action == "set" and (keyed or key in known):
        node[key] = new
    elif action == "add":
        child.append(new)
    elif action == "del" and key in known:
        del node[key]
    return f"{action} {'/'.join(steps)}" + (f" {text(new)}" if action in ("set", "add") else "")


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        tree = value(rng, 3)
        data = text(tree).encode()
        if rng.random() < 0.1:
            data = rng.choice([data[:-1], data + b"0:"])
        yield case(data, *[command(rng, tree) for _ in range(rng.randint(2, 5))])
