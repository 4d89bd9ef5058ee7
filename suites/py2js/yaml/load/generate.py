# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case(s)
    for s in [
        "name: demo # note\nports:\n- 80\n- {host: a, tls: yes}\nempty:\n",
        "base: &b\n  x: 1\n  y: 2\nuse:\n  y: 3\n  <<: *b\n",
        "- - a\n  - 'b: c'\n- k: [1, p: q, {z}]\n  m: !!str 12\n---\n- one\n  two\n",
        "a: *nowhere\n",
    ]
]
KEYS = ["a", "b", "id", "Name", "x y", "port"]
SCALARS = ["yes", "Off", "true", "null", "~", "'7'", '"a, b"', "'k: v'", "'#'", "a#b", "!!str 12", "!!int '5'", "-3"]
FAULTS = [
    "z: *nowhere",
    "z: [&d 1, &d 2]",
    "z: b: c",
    "z: [1, 2",
    "z: {<<: 5}",
    "z: !thing 1",
    "z: 1\n- a",
    "z: @a",
    "z: 'open",
    *["z: - b", "z: 1\ny", "z: %a", "z: `a", "z: & a", "z: *", "z: \x01", "z: {a: 1", "z: [1}", "z: {a: 1]"],
    *["z: [1,,2]", "z: {,}", "z: ['a' 'b']", "z: {a: [] b: 1}", "z: ]", "z: }", "z: ,", "z: 'a' b", "z: [] b"],
    *["z:\n    a: []\n  b: 1", "z: {<<: [{a: 1}, 5]}"],
]
EDGES = [
    *["", "# c\n", "a", "---", "---\n---\n...\n--- a\n--- [1]\n... # c\n--- # c\n- b\n---\n'c'\n...\n"],
    "a\nb\n---\nc\n\n...\n---\n{a: 1}\n---\n  a: 1\n  b:\n  - 2\n---\n&n\n---\n!!str\n",
    "---a: ...b\n...c: ---\nd: -e\n-f: ?g\n?h: :i\n:j: k:l\nm n  : o  p\nq: r, [s] {t}\nu: v%@`!&*|>",
    "'a': 1\n\"b c\" : ''\na: 2\nd: {'e': \"\", e: 3, f: , g:, h}\ni: [j: , 'k': l, -m, n:o, [], {}, [[p]]]\n",
    "-\n-\n  -\n  - a\n-   b: 1\n    c:\n    -\n    - 2\n    d:\n- - - e\n  - f\n-",
    "a: &n-1_ b\nc: !!str &m 5\nd: &k !!int '6'\ne: &j\nf: [*n-1_,*m, *k , *j]\ng: [&i , *i]\nh: &l\n- 1\ni: *l\n",
    "a: &a {x: 1, y: 1}\nb: &b {<<: *a, y: 2, z: 2}\nc: {<<: [*b, {x: 3, w: 3}], z: 4}\nd: {<<: []}\ne: {<<: {}}\n",
    "a: &n 1\n---\na: &n 2\nb: *n\n",
    "a: &n 1\n---\nb: *n\n",
    "a: [ # c\n  b\n   c, # d\n\n  {e:\n   f}\n  ]\ng: # c\n\n   # d\n  h\n  i # j\n",
    "a: 1\r\nb:\r  - c\r\n    d # e\r  - f\r\n---\r\ng\r",
]


class Writer:
    """Writes one document, remembering the anchors that are complete."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.anchors: list[str] = []
        self.mappings: list[str] = []

    def anchor(self, chance: float, mergeable: bool = False) -> str:
        if self.rng.random() > chance:
            return ""
        name = f"n{len(self.anchors)}"
        self.anchors.append(name)
        self.mappings += [name] * mergeable
        return f"&{name} "

    def inline(self, depth: int, pad: str) -> str:
        rng = self.rng
        roll = rng.random()
        if roll < 0.15 and self.anchors:
            return "*" + rng.choice(self.anchors)
        if roll < 0.6 or not depth:
            return self.anchor(0.08) + rng.choice([words(rng), str(rng.randrange(100)), rng.choice(SCALARS)])
        comma = rng.choice([", ", ", ", ",", f",\n{pad}  "])
        keys = rng.sample(KEYS, rng.randint(0, 3))
        if roll < 0.8:
            items = [(f"{key}: " if rng.random() < 0.15 else "") + self.inline(depth - 1, pad) for key in keys]
            return self.anchor(0.2) + "[" + comma.join(items) + ("," if items and rng.random() < 0.15 else "") + "]"
        items = [key if rng.random() < 0.1 else f"{key}: {self.inline(depth - 1, pad)}" for key in keys]
        return self.anchor(0.5, True) + "{" + comma.join(items) + "}"

    def block(self, depth: int, pad: str, mapping: bool) -> str:
        rng = self.rng
        entries = []
        if mapping and self.mappings and rng.random() < 0.7:
            sources = [f"*{name}" for name in rng.sample(self.mappings, min(len(self.mappings), rng.randint(1, 2)))]
            entries.append(f"{pad}<<: {sources[0] if len(sources) == 1 else '[' + ', '.join(sources) + ']'}\n")
        merge = entries.pop() if entries and rng.random() < 0.4 else ""
        for key in rng.sample(KEYS, rng.randint(1 + (depth == 3), 3)):
            head = pad + (f"{key}:" if mapping else "-")
            roll = rng.random()
            if depth and roll < 0.45:
                inner = rng.random() < 0.6
                if not mapping and rng.random() < 0.7:
                    entries.append(f"{head} " + self.block(depth - 1, pad + "  ", inner).lstrip())
                    continue
                step = rng.choice([1, 2, 2, 4] + [0, 0, 0] * (mapping and not inner))
                body = self.block(depth - 1, pad + " " * step, inner)
                entries.append(f"{head} {self.anchor(0.6, inner and '<<' not in body)}".rstrip() + "\n" + body)
            elif roll > 0.9:
                entries.append(head + rng.choice(["\n", f" {words(rng)}\n{pad}  {words(rng)}\n"]))
            else:
                entries.append(f"{head} {self.inline(2, pad)}" + rng.choice(["\n"] * 8 + [" # c\n", "\n\n", "\n# c\n"]))
        return "".join(entries) + merge


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from map(case, EDGES)
    for fault in FAULTS:
        yield case(f"a: 1\n{fault}\n")
    while True:
        if rng.random() < 0.03:
            text = Writer(rng).block(1, "", True) + rng.choice(FAULTS) + "\n"
        else:
            documents = [Writer(rng).block(3, "", rng.random() < 0.7) for _ in range(rng.choice([1, 1, 1, 2]))]
            text = rng.choice(["", "", "---\n"]) + rng.choice(["---\n", "...\n---\n"]).join(documents)
        if len(text) < 300 and (len(text) > 70 or "z:" in text):
            yield case(text)
