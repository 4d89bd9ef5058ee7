# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import private_key


def case(rng: random.Random, flaw: str = "") -> dict[str, object]:
    key = private_key(rng, rng.randint(110, 380))
    size = (key.n.bit_length() + 7) // 8
    filler = {"seven": 7, "eight": 8, "empty": size - 3, "endless": size - 2}.get(flaw, rng.randint(8, size - 4))
    head = {"type": b"\0\1", "lead": b"\1\2"}.get(flaw, b"\0\2")
    block = head + bytes(rng.randint(1, 255) for _ in range(filler)) + b"\0"
    block += bytes(rng.choice([0, *rng.randbytes(7)]) for _ in range(size))
    data = pow(int.from_bytes(block[:size]), key.e, key.n).to_bytes(size)
    data = {"long": b"\0" + data, "cut": data[:-1]}.get(flaw, data.lstrip(b"\0"))
    return {"args": [f"{key.p:x}", f"{key.q:x}", f"{key.e:x}", data.hex()]}


VISIBLE = [case(random.Random(seed), flaw) for seed, flaw in enumerate(["", "", "empty", "type"])]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    flaws = ["seven", "eight", "empty", "endless", "type", "lead", "long", "cut"]
    for flaw in flaws:
        yield case(rng, flaw)
    while True:
        yield case(rng, rng.choice(flaws) if rng.random() < 0.1 else "")
