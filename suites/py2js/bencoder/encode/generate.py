# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

from inputs import WORDS, integer

VISIBLE = [
    {"args": [text]} for text in ['{"spam":[1,"ab"],"cow":-3}', '[true,"",{}]', '{"é":123456789012345678901}', '["é"]']
]


def value(rng: random.Random, depth: int) -> object:
    if rng.random() < 0.028:
        return rng.choice([None, 1.5, 2.0, "café"])
    if depth == 3 or (depth and rng.random() < 0.35):
        items = [value(rng, depth - 1) for _ in range(rng.randint(depth == 3, 4))]
        return items if rng.random() < 0.4 else {rng.choice([*WORDS, "é", "ｚ", "😀"]): item for item in items}
    return rng.choice([integer(rng), integer(rng), rng.choice(WORDS), rng.choice(WORDS), rng.random() < 0.5])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield {"args": [json.dumps(value(rng, 3), ensure_ascii=False, separators=(",", ":"))]}
