# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from typing import Any

from inputs import compact, document, mutate, route

VISIBLE = [
    {"args": ["0"], "stdin": '{"a": 1, "b": ["x", [2.5, "y"]], "c": null}\n{"a": 1.0, "b": ["X"], "d": {"k": "v"}}\n'},
    {
        "args": ["0.25", "numeric", "nocase"],
        "stdin": '{"Id": [1, 2.0, "Ab"], "Tag": "Ab"}\n{"ID": [1.25, 3, "aB"], "tag": "Cd", "New": "Ef"}\n',
    },
    {"args": ["0", "root[*]['id']", "nonull"], "stdin": '[{"id": 1, "n": 1}, null]\n[{"id": 2, "n": 2}, 5, "z"]\n'},
    {"args": ["0", "root[**][0]"], "stdin": "[1, [2, [3]]]\n[4, [5, [6]]]\n"},
]
KEYS = ["a", "b", "Id", "name", "Tag"]
LEAVES = [None, 1, 2, 3, 1.0, 2.0, 1.25, 1.5, 2.75, -0.5, "ab", "AB", "Ab", "Hi there"]


def drift(rng: random.Random, value: Any) -> Any:
    """A copy with the small changes that the options can forgive."""
    if isinstance(value, dict):
        return {key.upper() if rng.random() < 0.15 else key: drift(rng, item) for key, item in value.items()}
    if isinstance(value, list):
        return [drift(rng, item) for item in value]
    if value is None or rng.random() < 0.6:
        return value
    return value.swapcase() if isinstance(value, str) else value + rng.choice([0.0, 0.25, 0.5, 1])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["0"], "stdin": "[]\n{}\n"}
    while True:
        old = document(rng, KEYS, LEAVES, least=3)
        new = drift(rng, mutate(rng, old, KEYS, LEAVES))
        args = [rng.choice(["0", "0", "0.25", "0.5", "1"])]
        args += [option for option in ("nocase", "numeric") if rng.random() < 0.4]
        args += [option for option in ("nostr", "nolist", "nonull") if rng.random() < 0.12]
        for _ in range(rng.randint(0, 2)):
            steps = [f"[{step!r}]" for step in route(rng, old)]
            if len(steps) > 1 and rng.random() < 0.7:
                steps[rng.randrange(len(steps))] = rng.choice(["[*]", "[**]"])
            args.append("root" + "".join(steps))
        yield {"args": args, "stdin": f"{compact(old)}\n{compact(new)}\n"}
