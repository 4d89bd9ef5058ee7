# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

COMPOSED = "ÁÂÄÅáâäåíîïóôöśŝşǺǻȦȧȯḟḯṡṣṥṩẛẠạẤấẬậịọốộ"
MARKS = "\u0301\u0302\u0307\u0308\u030a\u0323\u0327\u0344\u093c\U000110ba\U0001d165"
SPECIAL = "\u212b\u0958\u0915\u00a0\u00bd\u017f\u1e9b\u2460\ufb01\u0903\u20dd\U00011099\U0001109a\U0001d15e\U0002f803\U0001d400"
INERT = "\x01\t\r\n\x1f \x7f\x80\x85\x9f\u07ff\u0800\ud7ff\ue000\uffff\U00010000\U0001f600\U0010ffff"
# These lie on both sides of the ends of the Hangul ranges.
HANGUL = (
    "\u10ff\u1100\u1112\u1113\u1160\u1161\u1175\u1176\u11a8\u11c2\u11c3\uabff\uac00\uac01\uac1b\uac1c\ud788\ud7a3\ud7a4"
)

VISIBLE = [
    {"args": ["a\u0301\u00c5\u212b"]},
    {"args": ["o\u0302\u0323\u1e9b\u0323"]},
    {"args": ["\ud55c\u1100\u1161\u11a8"]},
    {"args": ["\ufb01\u0344\u00bd\u0958"]},
]


def cluster(rng: random.Random) -> str:
    if rng.random() < 0.2:
        jamo = [rng.randint(0x1100, 0x1112), rng.randint(0x1161, 0x1175), rng.randint(0x11A8, 0x11C2)]
        options = [jamo, jamo[:2], jamo[1:], [jamo[0], 0x301, jamo[1]], [rng.randint(0xAC00, 0xD7A3), jamo[2]]]
        return "".join(map(chr, rng.choice([*options, [0xAC00 + 28 * rng.randrange(399), jamo[2]]])))
    base = rng.choice(rng.choice(["aosAif", "aosAif", COMPOSED, SPECIAL, SPECIAL, INERT]))
    return base + "".join(rng.choices(MARKS, k=rng.randint(0, 3)))


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", "\u0301\u0323a", "a\u0308\u0301\u0302"]:
        yield {"args": [text]}
    yield {"args": [INERT + "".join(f"a{inert}\u0301" for inert in INERT)]}
    yield {"args": [" ".join(first + second for first in HANGUL for second in HANGUL)]}
    for bases in ("aosAif", COMPOSED, SPECIAL):
        yield {"args": ["".join(base + mark for base in bases for mark in ["", *MARKS])]}
    yield {"args": ["".join(f"{base}{first}{second}" for base in "as" for first in MARKS for second in MARKS)]}
    for text in [MARKS, MARKS[::-1], "a", "\uac00", "\uac01", "\xbd", "\U0002f803"]:
        yield {"args": [text]}
    while True:
        yield {"args": ["".join(cluster(rng) for _ in range(rng.randint(2, 5)))]}
