# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

from inputs import b64, compact, record

HEAD = b64('{"alg":"none"}')

VISIBLE = [
    {"args": [b64('{"typ": "JWT", "alg": "HS256"}') + "." + b64('{"sub":"ann","id":7}') + ".c2ln"]},
    {"args": [HEAD + "." + b64('{"name":"Zoë 😀","tags":[null,{"a":true}]}') + "."]},
    {"args": [HEAD + "." + b64("[1,2]") + ".c2ln"]},
    {"args": [HEAD + ".e30"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for token in [
        "",
        f"{HEAD}.e30.",
        "e30AA.e30.",
        f"{HEAD}.e30AA.A",
        f"{HEAD}.e30.A",
        "W10.A.A",
        f"{HEAD}..",
        "..c2ln",
    ]:
        yield {"args": [token]}
    while True:
        header = {"alg": rng.choice(["HS256", "RS512", "none"]), "kid": f"k{rng.randrange(99)}"}
        texts = [rng.choice([compact, json.dumps])(part) for part in (header, record(rng, 2))]
        if rng.random() < 0.06:
            texts[rng.randrange(2)] = rng.choice(["[]", "42", '"text"', "null", "hello", ""])
        parts = [*map(b64, texts), b64(rng.randbytes(rng.randint(0, 9)))]
        if rng.random() < 0.2:
            parts = [part + "=" * (-len(part) % 4) for part in parts]
        yield {"args": [".".join(parts[:2] if rng.random() < 0.02 else parts)]}
