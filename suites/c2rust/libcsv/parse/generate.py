# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": ["strict"], "stdin": "name,city\r\nAda, London \r\n"},
    {"args": ["strict"], "stdin": '"a, b","say ""hi""" ,\n\n"two\nlines",café'},
    {"args": ["lenient"], "stdin": '5" nail,"a" "b"\n"never closed '},
    {"args": ["strict"], "stdin": 'a,b\nc,"d"e\n'},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ("", " \t\r\n\n", ",", '""', 'a,"b""', '"a" \t'):
        yield {"args": ["strict"], "stdin": text}
    yield {"args": ["lenient"], "stdin": '"'}
    yield {"args": ["lenient"], "stdin": "long " * 40 + ",x"}
    while True:
        mode = rng.choice(["strict", "lenient"])
        yield {"args": [mode], "stdin": document(rng, 0.03 if mode == "strict" else 0.2)}
