# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["lru", "2", "plain"], "stdin": "put a 1 b 2\nread a\nput c 3\nread b\nget b\n"},
    {"args": ["lri", "2", "plain"], "stdin": "put a 1 b 2\nread a\nput c 3\ndefault d 4\npopitem\n"},
    {"args": ["lru", "3", "load"], "stdin": "read a\nget b 0\ndefault c 1\nhas a\npop a\n"},
    {"args": ["lri", "0", "plain"], "stdin": "get a\n"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["lru", "1", "plain"], "stdin": "popitem\npop a\npop a 1\nput a 1 a 2\nget a\nclear\nget a\n"}
    while True:
        lines = []
        for _ in range(rng.randint(8, 20)):
            key, other = rng.choices("abcdef", k=2)
            value = rng.randint(0, 99)
            options = [
                f"put {key} {value}",
                f"put {key} {value} {other} {value + 1}",
                f"read {key}",
                f"get {key}",
                f"get {key} {value}",
                f"default {key} {value}",
                f"has {key}",
                f"pop {key}",
                f"pop {key} {value}",
                "popitem",
                "clear",
            ]
            lines.append(rng.choices(options, [6, 5, 5, 2, 2, 3, 1, 1, 1, 0.7, 0.2])[0])
        size = rng.randint(-9, 0) if rng.random() < 0.08 else rng.randint(2, 5)
        yield {
            "args": [rng.choice(["lri", "lru"]), str(size), rng.choice(["plain", "plain", "load"])],
            "stdin": "\n".join(lines) + "\n",
        }
