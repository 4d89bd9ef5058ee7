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


def with_strays(rng: random.Random, segment: str, strays: str, count: int) -> str:
    for _ in range(count):
        at = rng.randint(0, len(segment))
        segment = segment[:at] + rng.choice(strays) + segment[at:]
    return segment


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
        f"{HEAD}.{b64('hello')}.",
        f"{b64('hello')}.e30.",
        f"{HEAD}.e3....0.c2ln",
        f"{HEAD}.e30.c2ln.c2ln.A",
        f"{HEAD}.e30===.QQ=",
    ]:
        yield {"args": [token]}
    # Strays count towards the padding, so every length of a last group meets every number of them.
    for size in (3, 4, 5):
        for count in range(1, 5):
            signature = with_strays(rng, b64(rng.randbytes(size)), " \n*", count)
            yield {"args": [f"{HEAD}.{b64(compact(record(rng)))}.{signature}"]}
            payload = with_strays(rng, b64(compact({"id": "x" * size, "n": count})), ".", count)
            yield {"args": [f"{HEAD}.{payload}.c2ln"]}
    while True:
        header = {"alg": rng.choice(["HS256", "RS512", "none"]), "kid": f"k{rng.randrange(99)}"}
        texts = [rng.choice([compact, json.dumps])(part) for part in (header, record(rng, 2))]
        if rng.random() < 0.06:
            texts[rng.randrange(2)] = rng.choice(["[]", "42", '"text"', "null", "hello", ""])
        parts = [*map(b64, texts), b64(rng.randbytes(rng.randint(0, 9)))]
        if rng.random() < 0.15:
            at = rng.randrange(3)
            parts[at] = with_strays(rng, parts[at], " \n*." if at == 1 else " \n*", rng.randint(1, 5))
        elif rng.random() < 0.2:
            parts = [part + "=" * (-len(part) % 4) for part in parts]
        yield {"args": [".".join(parts[:2] if rng.random() < 0.02 else parts)]}
