# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, document, string

VISIBLE = [
    case(b"d4:infod6:lengthi40000e4:name5:a.iso12:piece lengthi16384eee"),
    case(b"d4:infod4:name1:d12:piece lengthi8e5:filesld4:pathl1:x1:ye6:lengthi9eeeee"),
    case(b"d8:announce15:udp://t.example4:infod4:name1:n6:lengthi007e12:piece lengthi2eee"),
    case(b"d4:infod4:name1:nee"),
]


def shuffled(rng: random.Random, fields: dict[str, bytes]) -> bytes:
    pairs = [string(key.encode()) + item for key, item in fields.items() if rng.random() > 0.015]
    rng.shuffle(pairs)
    return b"d" + b"".join(pairs) + b"e"


def name(rng: random.Random) -> bytes:
    return string(rng.choice(["a.txt", "disc 1", "café", "src", "日本", "x.iso"]).encode())


def size(rng: random.Random) -> bytes:
    return b"i%s%de" % (rng.choice([b"", b"", b"0"]), rng.randrange(10 ** rng.choice([1, 5, 9, 18])))


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        info = {
            "name": name(rng),
            "piece length": b"i%de" % 2 ** rng.randint(10, 20),
            "pieces": string(rng.randbytes(4)),
        }
        if rng.random() < 0.5:
            info["length"] = size(rng)
        else:
            paths = [
                b"l" + b"".join(name(rng) for _ in range(rng.randint(1, 2))) + b"e" for _ in range(rng.randint(1, 3))
            ]
            info["files"] = b"l" + b"".join(shuffled(rng, {"path": p, "length": size(rng)}) for p in paths) + b"e"
        if rng.random() < 0.3:
            info["X-extra"] = document(rng, 1)
        top = {"info": shuffled(rng, info)}
        if rng.random() < 0.5:
            top["announce"] = string(b"udp://t%d.example" % rng.randint(1, 99))
        data = shuffled(rng, top)
        yield case(data[: rng.randrange(len(data))] if rng.random() < 0.06 else data)
