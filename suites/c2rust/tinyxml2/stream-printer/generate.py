# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["pretty", "h", "<a", "@k=\"1\" & '2'", "<b", ">", "#note", "<c", 't1 < "2"', ">", ">"]},
    {"args": ["pretty", "<p", "tx", "<b", "ty", ">", "<i", ">", ">", "<q", ">"]},
    {"args": ["compact", "!DOCTYPE r", "<r", "c<é>", "<e", "t", ">", ">"]},
    {"args": ["pretty", "<p", "tx", "<b", "<i", ">", ">", ">", "#end"]},
]


def text(rng: random.Random) -> str:
    return "".join(rng.choices(["a", "word", " ", "&", "<", ">", '"', "'", "é", "=", "\n"], k=rng.randint(0, 3)))


def element(rng: random.Random, depth: int) -> list[str]:
    calls = ["<" + rng.choice(["a", "b", "row", "x:y"])]
    calls += [f"@{key}={text(rng)}" for key in rng.sample(["id", "k"], rng.choice([0, 0, 1, 2]))]
    for _ in range(rng.randint(depth // 2, min(3, depth + 1))):
        calls += element(rng, depth - 1) if depth and rng.random() < 0.6 else [rng.choice("tttc##?!") + text(rng)]
    return [*calls, ">"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        head = rng.choice([[], [], ["h"], ["h", "!DOCTYPE a"], ["#top"]])
        tail = rng.choice([[], [], [], ["#end"], element(rng, 0)])
        yield {"args": [rng.choice(["pretty"] * 4 + ["compact"]), *head, *element(rng, 3), *tail]}
