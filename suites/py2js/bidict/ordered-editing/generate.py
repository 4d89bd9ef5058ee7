# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, VALUES, unique_pairs

VISIBLE = [
    {"args": ["a=p", "b=q", "c=r"], "stdin": "back a\n~front r\npopfirst\n"},
    {"args": ["a=p", "b=q", "c=r"], "stdin": "force d p\nforce c q\n~set p z\n"},
    {"args": ["a=p", "b=q"], "stdin": "set c p\npop z\npop z none\n"},
    {"args": [], "stdin": "default a p\ndefault a q\n~poplast\n"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [], "stdin": "popfirst\n~poplast\nfront a\n"}
    yield {"args": ["a=p", "b=q"], "stdin": "set a q\nset a p\ndefault c p\n~clear\nset b p\n"}
    while True:
        args = unique_pairs(rng, 4, 8)
        lines = []
        for _ in range(rng.randint(3, 8)):
            side = rng.randrange(2)
            key = rng.choice(args).split("=")[side]
            other = rng.choice([VALUES, KEYS][side])
            fresh = f"w{rng.randint(0, 99)}"
            options = [
                f"set {key} {fresh}",
                f"force {key} {other}",
                f"force {fresh} {other}",
                f"default {key} {fresh}",
                f"pop {key} none",
                f"front {key}",
                f"back {key}",
                "popfirst",
                "poplast",
                f"set {key} {other}",
                f"pop {key}",
                "clear",
            ]
            lines.append("~" * side + rng.choices(options, [8, 9, 5, 4, 3, 4, 4, 2, 2, 1, 1, 0.3])[0])
        yield {"args": args, "stdin": "\n".join(lines) + "\n"}
