# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["casefold"], "stdin": "Maß İΣ"},
    {"args": ["lump", "ignore"], "stdin": "\u2018a\u00adb\u2019\u2014\u201c"},
    {"args": ["stripcc", "nlf2ls"], "stdin": "a\r\nb\t\x01\x0c"},
    {"args": ["rejectna", "stripna"], "stdin": "a\u0378"},
]
GROUPS = [
    "AZaz09 -_\u0301\u07ff\u0800\ue000\ufffd\U00010000",
    [
        "\r\n",
        "\r",
        "\n",
        "\x85",
        "\x0b",
        "\x0c",
        "\t",
        "\x00",
        "\x1b",
        "\x7f",
        "\x9f",
        "\u2028",
        "\u2029",
        "\r\u200b\n",
    ],
    "\u00a0\u2003\u3000\u2018\u2019\u02bc\u2010\u2013\u2014\u2212\u2044\u2215\u2236\u2223\u201c\u201d",
    "\u2039\u3008\u203a\u3009\u2216\u02c6\u2303\u203f\u02cd\u223c\u02c4\u02c8\u02cb\u2038\u2329\u232a",
    "\u00c0\u00d6\u0391\u03a1\u0410\u042f\u00df\u1e9e\u0130\u0149\u03a3\u03c2\u00b5\u212a\ufb03\U00010400",
    "\u00ad\u200b\u200d\ufe0f\ufeff\u0378\u0530\ud7ff\uffff\U0010ffff",
]
OPTIONS = ["ignore", "stripna", "lump", "casefold", "stripcc", "nlf2ls", "nlf2ps"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["casefold", "lump"], "stdin": "\u0149"}
    yield {"args": ["lump", "nlf2ls", "nlf2ps"], "stdin": "\r\u2028\u2029"}
    everything = "".join(map(chr, range(0xA0))) + "".join(piece for group in GROUPS for piece in group) + "\r"
    for args in [[], *([option] for option in OPTIONS), OPTIONS, OPTIONS[2:6], ["lump", "nlf2ps"], OPTIONS[4:]]:
        yield {"args": args, "stdin": everything}
    for text in ["", "\r\n", "a", "\xad", "\ufb03", "\U00010400"]:
        yield {"args": OPTIONS, "stdin": text}
    while True:
        args = rng.sample(OPTIONS, rng.randint(1, 6)) + rng.choice([[]] * 15 + [["rejectna"]] * 6 + [["stripmark"]])
        groups = rng.choices(GROUPS, [3, 3, 2, 1, 3, 2], k=rng.randint(6, 16))
        yield {"args": args, "stdin": "".join(rng.choice(group) for group in groups)}
