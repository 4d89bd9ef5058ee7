# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import LATIN, span, word

POOLS = [
    LATIN + LATIN.upper() + "0123456789-",
    span(0xC0, 0xD6) + span(0xD8, 0xF6),
    span(0x391, 0x3A1) + span(0x3A3, 0x3A9) + span(0x3B1, 0x3C9),
    span(0x410, 0x44F),
    span(0xFF10, 0xFF19) + span(0xFF21, 0xFF3A) + span(0xFF41, 0xFF5A),
    span(0x1D400, 0x1D433),
    "ẞİ™ﬁ²Ⅳ½℡㎏\u212aµ",
    "AEo\u0301\u0308\u00ad\u200b\u2060\ufe0f\u200c☃中",
]

VISIBLE = [
    {"args": ["std3", "Bücher。ＣＯＭ"]},
    {"args": ["lax", "My_Site™.Straße"]},
    {"args": ["std3", "E\u00ad\u0301ΣΣ.𝐀ﬁ"]},
    {"args": ["std3", "é＿x"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for mode, text in [
        ("std3", ""),
        ("lax", "\u00ad"),
        ("std3", "A b"),
        ("std3", "a_b\ufffd"),
        ("std3", "a_bC\ufffd"),
        ("std3", "𝐀⑴"),
        ("lax", "⑴\u00a0⒈"),
    ]:
        yield {"args": [mode, text]}
    while True:
        chars = list(rng.choice("...。．｡").join(word(rng, rng.choice(POOLS)) for _ in range(rng.randint(1, 3))))
        for pool, chance in [("_ !/＿！⑴\u00a0", 0.16), ("\ufffd⒈…\ue000", 0.06)]:
            if rng.random() < chance:
                chars.insert(rng.randint(0, len(chars)), rng.choice(pool))
        yield {"args": [rng.choice(["std3", "lax"]), "".join(chars)]}
