# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import block, case, compressible, sequence

VISIBLE = [
    case(["whole", 100, ""], sequence(b"abc", 3, 9) + sequence(b" and so on")),
    case(["whole", 100, "hello, "], sequence(b"", 7, 21) + sequence(b"is anybody out there?")),
    case(["prefix", 12, ""], sequence(b"wait.", 1, 300) + sequence(b"finished")),
    case(["whole", 100, "ab"], sequence(b"cd", 5, 4) + sequence(b"too far back")),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case(["whole", 10, ""], b"")
    yield case(["whole", 10, ""], b"\0")
    yield case(["whole", 270, ""], sequence(compressible(rng, 270).encode()))
    yield case(["whole", 999, ""], sequence(b"z", 1, 274) + sequence(b"last bytes"))
    while True:
        dictionary = compressible(rng, rng.choice([0, rng.randint(1, 40)]))
        flaw = rng.choice(["far", "cut", "room"]) if rng.random() < 0.14 else ""
        packed, plain = block(rng, dictionary.encode(), rng.randint(1, 7), flaw == "far")
        if not flaw and rng.random() < 0.3:
            yield case(["prefix", rng.randint(0, len(plain) + 20), dictionary], packed)
        else:
            limit = len(plain) + (-rng.randint(1, 9) if flaw == "room" else rng.choice([0, 1, 500]))
            yield case(["whole", limit, dictionary], packed[: -rng.randint(1, 4)] if flaw == "cut" else packed)
