# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, run

VISIBLE = [
    {"args": ["M", "bytes", "keep"], "stdin": "order 12345678901234 to ACME CORPORATION"},
    {"args": ["L", "bytes", "upper"], "stdin": "http://example.org/42"},
    case(["Q", "kanji", "keep"], b"No.7\x93\x5f\xe4\xaa2024"),
    {"args": ["L", "latin", "keep"], "stdin": "abc"},
]


def piece(rng: random.Random) -> bytes:
    mode = rng.choice("nnaabbk")
    if mode != "k":
        return run(rng, mode, rng.choice([3, 14, 14])).encode()
    leads = rng.choices([*range(0x81, 0xA0), *range(0xE0, 0xEB)], k=rng.randint(1, 3))
    return b"".join(bytes([lead, rng.choice([rng.randint(0x40, 0x7E), rng.randint(0x80, 0xFC)])]) for lead in leads)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in (b"", b"7", b"1" * 41, b"1" * 42, b"A" * 25):
        yield case(["L", "bytes", "keep"], text)
    yield case(["H", "kanji", "upper"], b"a\x82\x61b\xeb\xbf")
    while True:
        hint = rng.choice(["digits", "utf8"]) if rng.random() < 0.09 else rng.choice(["bytes", "kanji"])
        text = b"".join(piece(rng) for _ in range(rng.randint(2, 6)))
        yield case([rng.choice("LMQH"), hint, rng.choice(["keep", "keep", "upper"])], text)
