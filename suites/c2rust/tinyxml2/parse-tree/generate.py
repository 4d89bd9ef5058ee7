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
TEXT += ["&gt;", "\r", "&#233;", "&#x20aC;", "-", "]", "?"]
CODES = [1, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0xABCDE, 0x55555, 0x10FFFF, 1000009]
REFERENCES = "".join(f"&#{code};&#x{code:x};|&#x{code:X};" for code in CODES) + "&#00000000000065;&#x000000000041;"
REFERENCES += "&#x110000;&#1114112;&#6a;&#6A;&#6/;&#6:;&#x4g;&#x4G;&#x4@;&#x4`;&#X41;&#65 ;&#65"
# An unknown entity only ever comes before the first replacement in its value.
DENSE = [
    f"<a b='{REFERENCES}'>{REFERENCES}<![CDATA[&lt;\r]]><!--&lt;\r\n--><!&lt;\r></a>",
    "\ufeff<?a\r?>\n<?b??><a>& &l; &lt &ltx; &ampere; &quo;&lt;&gt;&amp;amp;&quot;&apos;</a>",
    "<a> \t\r\n x \t y\r\r\n\n\r\r\n\nz &#32; <b>\t</b><c> <!----></c><d>\n<e/>\n</d> &#32; <f> </f >x<g> < /g></a>",
    "<:\x80 _='' A.-09:z=\"'\"\t\U0010ffff\n=\n'\"'b='<'\n/><Z></Z\nx='1'><ab a='1' ab='2' abc='3'><a></a></ab>",
    "<!-- - -- ->--><![CDATA[]] ]>]]]><![CDATA[]]><![CDATA x><!-x><!>t<a/>",
    "<r>"
    + "".join(f"<e{n} a='{n}' b='2'>t{n}<!--{n}-->\n" for n in range(45))
    + "".join(f"</e{44 - n}>" for n in range(45))
    + "</r>",
]
# These are faulty, or close to it.
ODD = [
    *[
        "",
        " \n",
        "\n<a>",
        "<a>\n<b> ",
        "<a/>\n x",
        "<a/>\nx<",
        "<a/></b><",
        "\n t<a></a/></a>",
        "<a>\n<ab>\n</a>",
        "<ab>\n</a>",
    ],
    *[
        "\n<a x='1'\nx='2'/>",
        "<a\nx/>",
        "<a\n\nx=1/>",
        "<a x\n='1/>",
        "<a x",
        "<a x=",
        "\n<a\n",
        "\n\n<a\n/ >",
        "<a 1='x'>",
    ],
    *[
        "<!--c-->\n<?p?>",
        "<?p?><a/>\n\n<?q?>",
        "<a>\n\n\n<?p?></a>",
        "<?p\n",
        "\n<!--\n->",
        "\n<![CDATA[\n]]",
        "\n<!x\n",
    ],
    *["<1/>", "\n<-/>", "\n\n<.a/>", "\n\n\n</ a>", "<a/>\n\n\n\n<", "\ufefe<a/>", "\ueeff<a/>", "\uff3f<a/>"],
]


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
    for xml in DENSE:
        yield {"args": ["pedantic", "decode"], "stdin": xml}
    for xml in DENSE[:3]:
        yield {"args": ["collapse", "decode"], "stdin": xml}
        yield {"args": ["preserve", "raw"], "stdin": xml}
    for xml in ODD:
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
