# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import stream

VISIBLE = [
    {"args": [], "stdin": "base: &b {x: 1, y}\ncopy: *b\nlist:\n- !!int 7\n-\n- [k: v]\n"},
    {"args": [], "stdin": "%TAG !e! my:\n--- !e!t |\n a\n b\n...\n---\n"},
    {"args": [], "stdin": "&r\n? 'two\n  lines'\n: *r\nempty:\n"},
    {"args": [], "stdin": "one\n---\n- a\n- *b\n"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    fixed = ["# nothing\n", "[&a x, &a y]", "%YAML 2.0\n---\n", "{? : a, b: , ? c}", "!u!x a", "[a, , b]", "'a' b"]
    for text in fixed:
        yield {"args": [], "stdin": text}
    while True:
        yield {"args": [], "stdin": stream(rng, 0.06)[:900]}
