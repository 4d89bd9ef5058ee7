# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import names

VISIBLE = [
    {"args": ["directed", "a", "d", "none"], "stdin": "a c 1\na b 1\nb d 2\nc d 2\na d 4\n"},
    {"args": ["undirected", "c", "a", "3"], "stdin": "a b 2\nb c 9\nc d 3\nc b 3\n"},
    {"args": ["directed", "b", "a", "none"], "stdin": "a b 1\nb c 5\n"},
    {"args": ["undirected", "z", "a", "none"], "stdin": "a b 1\n"},
]
UNTIDY = "#a z 1\n# a y 1 # x\n\n \nq\nq#a\na b\n a\tc  2 # d 1\nb c#9\nc d 3#\nc d\nb b 1\nd e 1"


def line(rng: random.Random, u: str, v: str, weight: int) -> str:
    plain = f"{u} {v} {weight}\n"
    others = [f"{u} {v}\n", f"{u}\t{v}  {weight} # note\n", f"#{plain}", f"{plain}\n", f"{plain}{u}\n", f"{u} {u} 1\n"]
    return rng.choice(others) if rng.random() < 0.08 else plain


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["directed", "a", "a", "0"], "stdin": "a a 1\na b 1\n"}
    yield {"args": ["undirected", "a", "z", "none"], "stdin": "a b 1\n"}
    for text in ["directed a e none", "undirected e a 4", "directed e a 0", "undirected q a none", "directed d e 1"]:
        yield {"args": text.split(), "stdin": UNTIDY}
    yield {"args": ["directed", "a", "a", "none"], "stdin": ""}
    yield {"args": ["undirected", "a", "a", "none"], "stdin": "a a 2\n"}
    while True:
        nodes = names(rng, 4, 10)
        heaviest = rng.choice([1, 2, 3, 20])
        edges = [(*rng.sample(nodes, 2), rng.randint(1, heaviest)) for _ in range(rng.randint(len(nodes) + 2, 22))]
        source = edges[0][0] if rng.random() < 0.96 else "z"
        cutoff = rng.choice(["none", "none", str(rng.randint(1, 2 * heaviest))])
        yield {
            "args": [rng.choice(["directed", "undirected"]), source, rng.choice(nodes), cutoff],
            "stdin": "".join(line(rng, *edge) for edge in edges),
        }
