import json
import random
from typing import Any


def document(rng: random.Random, keys: list[str], leaves: list[Any], depth: int = 2, least: int = 2) -> Any:
    """An array or object with containers nested up to `depth` levels below it."""
    items = [
        document(rng, keys, leaves, depth - 1, 0) if depth and rng.random() < 0.4 else rng.choice(leaves)
        for _ in range(rng.randint(least, least + 2 if least else 3))
    ]
    return items if rng.random() < 0.4 else dict(zip(rng.sample(keys, len(items)), items))


def mutate(rng: random.Random, value: Any, keys: list[str], leaves: list[Any]) -> Any:
    """A copy with some leaves replaced and some items added or removed."""
    if not isinstance(value, (list, dict)):
        return rng.choice(leaves) if rng.random() < 0.3 else value
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    kept = [(key, mutate(rng, item, keys, leaves)) for key, item in pairs if rng.random() < 0.85]
    while rng.random() < 0.35:
        kept.insert(rng.randint(0, len(kept)), (rng.choice(keys), rng.choice(leaves)))
    return dict(kept) if isinstance(value, dict) else [item for _, item in kept]


def route(rng: random.Random, node: Any) -> list[str | int]:
    """The keys and indexes that lead to some item of a document."""
    steps = []
    while node and isinstance(node, (list, dict)) and (not steps or rng.random() < 0.7):
        steps.append(rng.choice(list(node)) if isinstance(node, dict) else rng.randrange(len(node)))
        node = node[steps[-1]]
    return steps


def path_text(steps: list[str | int]) -> str:
    return "root" + "".join(f"[{step!r}]" for step in steps)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
