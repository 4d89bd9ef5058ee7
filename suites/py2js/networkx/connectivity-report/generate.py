# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import names

VISIBLE = [{"args": text.split()} for text in ["abca cde", "dcbad ac bd ae efge", "hgfedc", "ab cd e"]]


def walk(rng: random.Random, start: str, nodes: list[str]) -> str:
    for _ in range(rng.randint(1, 6)):
        start += rng.choice([node for node in nodes if node != start[-1]])
    return start


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["a", "ab ba", "abcdea", "a b"]:
        yield {"args": text.split()}
    while True:
        nodes = names(rng, 5, 12)
        walks = [walk(rng, nodes[0], nodes)]
        for _ in range(rng.randint(1, 6)):
            walks.append(walk(rng, rng.choice("".join(walks)), nodes))
        if rng.random() < 0.12:
            walks.append(rng.choice(["x", "xy", "xyzx"]))
        yield {"args": walks}
