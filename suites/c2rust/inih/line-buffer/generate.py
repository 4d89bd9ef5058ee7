# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": ["stack", "8", "40"], "stdin": "[net]\nhost = example.org ; main\n  backup\n"},
    {"args": ["growing", "4", "50"], "stdin": "a=1\npath = /usr/local/share\nb=2"},
    {"args": ["heap", "12", "100"], "stdin": "k = 0123456789abcdefghijklmnopqrstuvwxyz\nnext = 1\n"},
    {"args": ["growing", "6", "10"], "stdin": "one = 12345\ntwo = 67890\n"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for mode, text in (
        ("heap", "a=345"),
        ("heap", "a=345\n"),
        ("growing", "a=345"),
        ("growing", "a=3456789\nb=3456789"),
    ):
        yield {"args": [mode, "6", "10"], "stdin": text}
    while True:
        mode = rng.choice(["stack", "heap", "growing", "growing"])
        tight = rng.random() < 0.25
        maximum = rng.randint(10, 40) if tight else rng.randint(100, 200)
        initial = rng.randint(4, 9) if mode == "growing" else maximum - rng.randint(1, 6)
        text = document(rng, 0.01).encode("ascii", "ignore").decode()
        yield {"args": [mode, str(initial), str(maximum)], "stdin": text}
