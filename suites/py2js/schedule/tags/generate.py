# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import moment, rule

VISIBLE = [
    {"args": ["2025-03-01 08:00:00"], "stdin": script}
    for script in [
        "add a,1 day 07:00,web db\nadd b,2 hours,db\nlist db\nnext web\nnext\n",
        "add a,1 monday,web\nadd b,1 hour,\nclear web\nlist\nnext web\n",
        "add a,5 seconds,x\ntag a x ops\nlist ops\ncancel a\ncancel a\nlist\n",
        "cancel z\nnext\n",
    ]
]
TAGS = ["db", "web", "ops", "Web"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        names = "abcde"[: rng.randint(2, 5)]
        lines = [f"add {name},{rule(rng)},{' '.join(rng.choices(TAGS, k=rng.randint(0, 3)))}" for name in names]
        for _ in range(rng.randint(3, 6)):
            tag, name = rng.choice(TAGS), "z" if rng.random() < 0.1 else rng.choice(names)
            line = (
                "clear"
                if rng.random() < 0.03
                else rng.choice(
                    [f"list {tag}", f"next {tag}", f"next {tag}", f"clear {tag}", f"cancel {name}", f"tag {name} {tag}"]
                )
            )
            lines.insert(rng.randint(max(2, len(names) - 1), len(lines)), line)
        yield {"args": [moment(rng)], "stdin": "\n".join([*lines, "list", "next"]) + "\n"}
