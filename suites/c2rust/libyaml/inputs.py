"""Random YAML text."""

import random

WORDS = ["a", "key", "two words", "12", "-3.5", "x:y", "a#b", "null", "it's", "-x", "b c  d", "url/p?q"]
QUOTED = ["''", "'it''s'", "'a: b'", '"t\\tx\\n"', '"\\x41\\u00e9\\_"', '"a \\"q\\""', "'p \n\n  q'", '"p\\\n  q\n r"']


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
    head = rng.choice([""] * 6 + ["---\n", "# top\n", "%YAML 1.1\n---\n", "%TAG !! my:\n%TAG !e! e/\n--- !e!r\n"])
    return head + body
