# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import DENSE, UNSCANNABLE, stream

VISIBLE = [
    {"args": [], "stdin": "name: &n !t demo # note\nlist:\n  - [a, {b: *n}]\n  - two\n    lines\n"},
    {"args": [], "stdin": "%YAML 1.1\n--- >+\n a\n b\n\n  c\n\n...\n"},
    {"args": [], "stdin": "? 'it''s'\n: \"a\\u00e9\n  b\"\nk:\n- |-\n  x"},
    {"args": [], "stdin": "a: 1\nb\nc: 2\n"},
]


# These scan, although they are not valid YAML.
UNGRAMMATICAL = [
    "",
    "%YAML 987654321.90#c\n%YAML 0.0",
    "a:\n  - b\n%TAG ! x\n'c'\n--- ,&a, *b: ]], [&f? g] } [ - c, - , : d, ?, &e:f\n---\n]\n...\t",
    "[a, {b\n",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [*DENSE, *UNGRAMMATICAL, *UNSCANNABLE]:
        yield {"args": [], "stdin": text}
    while True:
        yield {"args": [], "stdin": stream(rng, 0.15)[:700]}
