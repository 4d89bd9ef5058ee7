"""Random YAML text."""

import random

WORDS = ["a", "key", "two words", "12", "-3.5", "x:y", "a#b", "null", "it's", "-x", "b c  d", "url/p?q"]
QUOTED = ["''", "'it''s'", "'a: b'", '"t\\tx\\n"', '"\\x41\\u00e9\\_"', '"a \\"q\\""', "'p \n\n  q'", '"p\\\n  q\n r"']

WORDS += ["é", "日本 😀", "?q", ":c", "--", "..x", "a@`%|>!&*"]
QUOTED += ['"\\U0001F600\\N\\/"', "'\té \t'", '"a \\\n\n b"', "'--- \n---x'"]

EDGES = "~\xa0\u07ff\u0800\ud7ff\ue000\ufffd\U00010000\U0010ffff"
URI = "Az09_-;/?:@&=+$.~*'()"
NEAR_MARKERS = "--\n..\n---x\n...x\n--.\n-.-\n.--\n..-\n.-.\n-..\nx--\nx..\n ---\n ..."
# Each of these scans and loads, and is dense with boundaries.
DENSE = [
    f"{EDGES}: '{EDGES}' #{EDGES}\r\nb: \"x\r\n\r y\"\rc: |\x85 {EDGES}\r\n\r\n z\rd: e\r\n\x85 f\r\n",
    (
        "\"\\0\\a\\b\\t\\\t\\n\\v\\f\\r\\e\\ \\\"\\/\\\\\\N\\_\\L\\P''\\x7f\\x80\\xFf\\u07ff\\u0800\\ud7ff\\uE000\\uffff"
        '\\U00010000\\U0003ffff\\U0010FFFF\\u0555\\u0aaa\\U000aaaaa\\U00055555"'
    ),
    "%YAML \t000000001.000000002\t# c\n%TAG\t!  [a],b #c\r\n%TAG !a-_0!\t" + URI + " \n%TAG !! x\n"
    f"--- [!a-_0!{URI} a, !{URI}! b, !<{URI},[]> c, !!d, !, !{'h' * 15} e, !{'h' * 16}/ f, !{'h' * 40} g]",
    f"a\n{NEAR_MARKERS}\n--- 'b\n{NEAR_MARKERS}'\n...\n---\t\"c\n{NEAR_MARKERS}\"\n...",
    "".join(f"{key}: {index}\n" for index, key in enumerate([*NEAR_MARKERS.split()[:-2], "-a", "?b", ":c"])) + "z: ---",
    "- &a x\n- [*a, *a]\n- {*a: *a}\n- {&b-_9,&c}\n- [&d]\n- *a : &" + "n" * 40 + "\t!t\tv\t#c\n- *a",
    "- |9\n          a\n- >1-\n  b\n c\n- |-2 # c\n   d\n\n- >+\t\n\n  \n  e\n  f\n\n\n  g\n  \th\n   i\n  j\n\n- |#c\n- >\n\n- |+\n\n",
    "a:\n  b: |1\n    x\n  c: >\n   y\n   \t\n  d: |\n  e: >-\n   z\n\n # c\nf: |",
    "--- |\n a\n--- >2\n   b\n  c\n--- |\n\n   \n--- |+\n x\n ",
    "- a  b\t\tc \n\n\n  d\n \te\n  f g # c\n- 'a  \n\n\n\tb\n c\t d '' \"\\'\n- \" a\\\n\n  b \\\n c\n\n\"\n- '\n'\n- x\n \n",
    "{a: b, ? c, ?d : e,\t\"f\":g, h:i, [j]: {k}, l: ,\n\tm\nn, -o, 'p' : [q: r, ? s, ? t : u, v:w], x?y,}\t",
    "k: [a,\nb\nc, {\nd: e}\n]\n? - a\n  - b\n: ? c\n  : d\n?\n:\n? e\nf:\n-\n- - g\n-\n? \n- h\n:\n- i\n-",
    "- " * 20
    + "[{a: " * 10
    + "x" * 70
    + "}]" * 10
    + "\n- ["
    + ", ".join(f"&a{n} k{n}: *a{n}" for n in range(20))
    + "]",
    "a: 1\n" + "k" * 1024 + ": 2\nb: 3",
    "{" + "k" * 1025 + ", a: b}",
]
# Each of these has one fault that the scanner finds.
UNSCANNABLE = [
    *["a: 1\n" + "k" * 1025 + ": 2", "a:\n'b' ]", "a:\n'b' ,", "a: 1\n[b,\n c]: d", "a:\n&b |\n c", "a:\nb"],
    *["- @", "`", "a: %", "[|]", "{>}", "a:\n\tb", "a: - b", "a: ? b", "a: b: c", "&a - b", "'a'\n--- ? b"],
    *["& a", "*a[", "!<> a", "!<a b", "!a! b", "!a,b", "[!a]"],
    *["[a:,]", "[a:?]", "[a:[]]", "[a:]", "{a:{}}", "{a:}", "k:\n  a: b\n  \tc"],
    *["'a", "'a\n--- b'", '"a\n...', '"\\q"', '"\\x4g"', '"\\ud800"', '"\\udfff"', '"\\U00110000"'],
    *["a: |0\n x\n", ">+0", "|+-", ">12", "- |\n  a\n \tb\n", "|\n \ta"],
    *["% a", "%YAML: 1.1", "%yaml 1.1", "%YAML .1", "%YAML 1 1", "%YAML 1.1234567890", "%YAML 1.1 x"],
    *["%TAG a! b", "%TAG !a b", "%TAG !a!b", "%TAG ! ", "%TAG ! a#"],
    *["a\x1f", "a\x7f", "a\x84", "a\x9f", "a\ufffe"],
]


def properties(rng: random.Random, anchors: list[str]) -> str:
    found = []
    if rng.random() < 0.18:
        anchors.append(f"n{len(anchors)}")
        found.append(f"&{anchors[-1]} ")
    if rng.random() < 0.12:
        found.append(rng.choice(["!!int ", "!t ", "! ", "!<x:y,z> ", "!!set ", "!a/b "]))
    rng.shuffle(found)
    return "".join(found)


def flow(rng: random.Random, anchors: list[str], depth: int) -> str:
    if anchors and rng.random() < 0.2:
        return f"*{rng.choice(anchors)}"
    head = properties(rng, anchors)
    if depth <= 0 or rng.random() < 0.6:
        return head + rng.choice(QUOTED if rng.random() < 0.25 else WORDS)
    opener, closer = rng.choice(["[]", "{}"])
    items = []
    for _ in range(rng.randint(0, 3)):
        key = rng.choice(["k: ", '"j":', "? m : "]) if rng.random() < (0.8 if opener == "{" else 0.2) else ""
        items.append(key + flow(rng, anchors, depth - 1))
    tail = "," if items and rng.random() < 0.15 else ""
    return head + opener + rng.choice([", ", ",", ",\n "]).join(items) + tail + closer


def value(rng: random.Random, anchors: list[str], indent: int, depth: int, lead: str) -> str:
    """What follows `lead` (a dash or a colon) up to and including the last line feed."""
    pick = rng.random()
    if pick < 0.35 and depth > 0:
        if lead == "-" and rng.random() < 0.5:
            return " " + block(rng, anchors, indent + 2, depth - 1).lstrip()
        head = (" " + properties(rng, anchors)).rstrip()
        return head + "\n" + block(rng, anchors, indent + rng.choice([0, 1, 2, 2, 4]), depth - 1)
    pad = " " * (indent + 2)
    if pick < 0.48:
        lines = [pad + "first"] + rng.choices(["", pad + "text", pad + " in", pad + "# x"], k=rng.randint(0, 3))
        return f" {rng.choice('|>')}{rng.choice(['', '', '-', '+', '1', '2-', '+1'])}\n" + "\n".join(lines) + "\n"
    if pick < 0.54:
        return " long" + rng.choice(["\n", " \n\n"]) + pad + "line\n"
    if pick < 0.6:
        return (" " + properties(rng, anchors)).rstrip() + "\n"
    return " " + flow(rng, anchors, 2) + rng.choice(["", "", "", " # note", "\n"]) + "\n"


def block(rng: random.Random, anchors: list[str], indent: int, depth: int) -> str:
    sequence = rng.random() < 0.4
    text = ""
    for _ in range(rng.randint(1, 3)):
        text += " " * indent
        if sequence:
            text += "-" + value(rng, anchors, indent, depth, "-")
            continue
        if rng.random() < 0.1:
            text += "? " + flow(rng, anchors, 1) + "\n" + " " * indent
        else:
            text += rng.choice(WORDS + ["'q k'", "[a]", "name "])
        text += ":" + value(rng, anchors, indent, depth, ":")
    return text


def stream(rng: random.Random, damage: float) -> str:
    anchors: list[str] = []
    body = block(rng, anchors, 0, 2)
    if rng.random() < 0.2:
        body += rng.choice(["--- ", "...\n--- ", "---\n"]) + flow(rng, [], 2) + rng.choice(["", "\n", "\n...\n"])
    if rng.random() < damage:
        at = rng.randrange(len(body))
        junk = [
            "\n@",
            ": ",
            "\n\t",
            '"',
            "'",
            "[",
            "]",
            "{",
            "\n- ",
            "\nx\n",
            " *",
            " *zz ",
            " &n0 ",
            " !u!x ",
            "\n ? ",
        ]
        body = body[:at] + rng.choice(junk) + body[at:]
    head = rng.choice(
        [""] * 6
        + ["---\n", "# top\n", "%YAML 1.1\n---\n", "%YAML  1.2 # v\n---\n", "%TAG !! my:\n%TAG !e! e/\n--- !e!r\n"]
    )
    return (head + body).replace("\n", rng.choice(["\n"] * 12 + ["\r\n", "\r", "\x85"]))
