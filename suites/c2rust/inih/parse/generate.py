# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": [], "stdin": "; settings\n[server]\nhost = example.org\nport: 8080 ; default\n"},
    {"args": [], "stdin": "top=1\n[list]\nitems = one\n  two ; second\n\n  three\n"},
    {"args": [], "stdin": "\ufeff[ a ] ignored\r\n  url = http://h/;x # kept\r\nempty =\r\n"},
    {"args": [], "stdin": "[ok]\na = 1\n[broken\nno separator\nb = 2"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in (
        "",
        "=\n x=1",
        "a=;b\nc= ;d",
        "a=1\nbad\n more",
        "k" * 60 + "=1\n 2",
        "a=1\n[]\n b=2",
        "a=1\n\ufeffb=2",
    ):
        yield {"args": [], "stdin": text}
    while True:
        yield {"args": [], "stdin": document(rng, 0.025).replace("]junk", "]b]")}
