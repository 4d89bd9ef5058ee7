# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import base58
from inputs import payload, phrase, replace_one

VISIBLE = [
    {"args": ["StV1DL6CwTryKyV"]},
    {"args": ["11233QC4", "2g \n"]},
    {"args": [base58.b58encode(b"it's\t\\ \x7f").decode()]},
    {"args": ["abc0def"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["", " ", "1", "111\t"]}
    yield {"args": [" 2g", "2 g"]}
    yield {"args": [base58.b58encode(data).decode() for data in [b"'", b'"', b"'\"", b"\r\n"]]}
    while True:
        texts = []
        for _ in range(rng.randint(1, 2)):
            text = base58.b58encode(rng.choice([payload(rng), phrase(rng)])).decode()
            if rng.random() < 0.15:
                text = replace_one(rng, text, "0OIl+/-_ ")
            texts.append(text + rng.choice(["", "", "", " ", "\r\n", "\t "]))
        yield {"args": texts}
