# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import string, text

VISIBLE = [
    {"args": [], "stdin": '{\n  "a b": [1, 2], // note\n  "url": "x://y" /* gone */\n}\n'},
    {"args": [], "stdin": '[ "say \\" hi", 4 / 2 ]'},
    {"args": [], "stdin": '[ "dir\\\\" , 1 , "a b" ]'},
    {"args": [], "stdin": "[1, /*/ never closed ]"},
]
NOISE = ["// c\n", '/* "q" */', "/**/", "/*/ x */", "/* a /* b */ */", " / ", "\r\n", '// "\r x\n', "\f", "/***/"]


def atom(rng: random.Random) -> str:
    value = rng.choice([string(rng), '"/* in */"', '"a // b"', "true", "'x y'", f"{rng.randrange(99)} .5"])
    return rng.choice(["", " ", rng.choice(NOISE)]) + value + rng.choice(["", "\t", rng.choice(NOISE)])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for source in ["", "/", '"open \\', '\\" a " b']:
        yield {"args": [], "stdin": source}
    while True:
        source = text(rng, 2, ["k", "a b", "//", "\\\\"], atom)
        yield {"args": [], "stdin": source[: rng.randint(1, len(source))] if rng.random() < 0.15 else source}
