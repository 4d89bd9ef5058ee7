# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import code_point, utf8

VISIBLE = [
    {"args": ["8to16", "41", "e2", "82", "ac", "f0", "9f", "98", "80"]},
    {"args": ["32to8", "7f", "80", "10ffff"]},
    {"args": ["16to8", "d83d", "de00", "d83d", "21"]},
    {"args": ["8to32", "c3", "a9", "e0", "80", "80"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in ("8to16", "8to32 61 f0 9f", "8to16 f0 8d a0 80", "16to8 61 dbff", "16to8 dc00 d800", "32to8 1 dfff"):
        yield {"args": args.split()}
    while True:
        mode = rng.choice(["8to16", "8to32", "16to8", "16to8", "32to8"])
        units = [code_point(rng) for _ in range(rng.randint(2, 9))]
        if mode.startswith("8"):
            units = list(utf8(rng, len(units), 0.025))
        else:
            if mode == "16to8":
                data = "".join(map(chr, units)).encode("utf-16-be")
                units = [data[i] << 8 | data[i + 1] for i in range(0, len(data), 2)]
            if rng.random() < 0.12:
                wide = mode == "32to8" and rng.random() < 0.5
                units.insert(rng.randint(0, len(units)), rng.randint(0xD800, 0xDFFF) << (8 if wide else 0))
        yield {"args": [mode, *(f"{unit:x}" for unit in units)]}
