# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["preserve", "decode"], "stdin": "<?xml v?>\n<a x=\"1 &lt; 2\"\n y='&#xe9;'>\n hi\r\n<b/> <!--c--></a>\n"},
    {"args": ["collapse", "raw"], "stdin": "<!DOCTYPE r><r>  a \n &amp;  b <![CDATA[ <x>  ]]></r><s/>"},
    {"args": ["pedantic", "decode"], "stdin": "<a>\n<b> \n</b>\n</a>"},
    {"args": ["preserve", "decode"], "stdin": "<a>\n<b>\n</a>"},
]
TEXT = [
    "word",
    "a b",
    " ",
    "  ",
    "\n",
    "\r\n",
    "\n\r",
    "\t",
    "é",
    "&lt;",
    "&amp;",
    "&quot;",
    "&apos;",
    "&#32;",
    "&#x1F600;",
    "&#13;",
    ">",
]
SPACE = ["", "", "", " ", "\n", "\n  "]


def text(rng: random.Random) -> list[str]:
    return rng.choices(TEXT, k=rng.randint(0, 4))


def element(rng: random.Random, depth: int) -> list[str]:
    name = rng.choice(["a", "b", "item", "x:y", "_n-1.2", "é"])
    out = [rng.choice(["<"] * 9 + ["< "]), name]
    for key in rng.sample(["id", "k", "v2"], rng.choice([0, 0, 1, 2])):
        quote = rng.choice("\"'")
        out += [rng.choice([" ", " ", "\n"]), key, rng.choice(["=", "=", " = "]), quote, *text(rng), quote]
    if depth < 2 and rng.random() < 0.25:
        return [*out, rng.choice(SPACE), "/>"]
    out.append(">")
    for _ in range(rng.randint(depth, 2 * depth)):
        out.append(rng.choice(SPACE))
        pick = rng.random()
        if pick < 0.45:
            out += element(rng, depth - 1)
        elif pick < 0.75:
            out += text(rng)
        else:
            opener, closer = rng.choice([("<!--", "-->"), ("<![CDATA[", "]]>"), ("<!X", ">")])
            out += [opener, *text(rng), closer]
    return [*out, rng.choice(SPACE), "</", name, rng.choice(["", "", " "]), ">"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for xml in [" \n", "\n<a>", "<a/>\n x", "<a/></b><", "<a x='1'\nx='2'/>", "<!--c-->\n<?p?>", "\n t<a></a/></a>"]:
        yield {"args": ["preserve", "decode"], "stdin": xml}
    while True:
        parts = [
            rng.choice(["", "", '<?xml version="1.0"?>\n', "<!DOCTYPE a>\n", "\n"]),
            *element(rng, 2),
            rng.choice(SPACE),
        ]
        if rng.random() < 0.13:
            at = rng.randrange(len(parts))
            parts[at : rng.choice([at, at + 1, len(parts)])] = [
                rng.choice(["", "<", "<!--", "<![CDATA[", "<?", "</z>", "="])
            ]
        mode = rng.choice(["preserve", "collapse", "pedantic"])
        yield {"args": [mode, rng.choice(["decode", "decode", "raw"])], "stdin": "".join(parts)}
