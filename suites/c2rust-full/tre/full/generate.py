# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
"""Patterns are drawn as trees, so that subjects can be drawn from them, and those with a disputable answer left out."""

import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

VISIBLE = [
    {"args": ["byte", "E", "(a|ab)+(c{1,2})?[[:digit:]]$", "", "xabacc1", "", "ab2", "e", "ab2"]},
    {"args": ["byte", "i", "\\([a-c]*\\)+\\1\\>", "", "Ab+Ab x", "", "a+b"]},
    {"args": ["utf8", "Ei", "(é.*?)\\x{20ac}", "", "aÉb€c€", "", "é"]},
    {
        "args": [
            "approx",
            "E",
            "colou?r",
            "1 1 1 2 -1 -1 -1 -1",
            "a kolr",
            "2 3 1 -1 -1 -1 0 -1",
            "calor",
            "1 1 1 1 -1 -1 -1 -1",
            "x",
        ]
    },
]
CLASSES = {"alpha": string.ascii_letters, "digit": string.digits, "upper": string.ascii_uppercase, "blank": " \t"}
CLASSES |= {
    "lower": string.ascii_lowercase,
    "space": " \t\n\r\f\v",
    "punct": string.punctuation,
    "xdigit": string.hexdigits,
}
CLASSES |= {"alnum": string.ascii_letters + string.digits, "cntrl": "".join(map(chr, range(1, 32))) + "\x7f"}
CLASSES |= {"graph": "".join(map(chr, range(33, 127))), "print": "".join(map(chr, range(32, 127)))}
WORD = CLASSES["alnum"] + "_"
Spans = dict[int, tuple[int, int]]
# The end, the groups, and two ranks: for concatenation that associates to the right and to the left.
Way = tuple[int, Spans, list[object], list[object]]


@dataclass
class Node:
    kind: str
    text: str
    parts: list["Node"] = field(default_factory=list)
    chars: str = ""
    negated: bool = False
    low: int = 0
    high: int = 0
    lazy: bool = False

    def has(self, char: str) -> bool:
        return (char in self.chars) != self.negated

    def tangled(self, inside: bool = False) -> bool:
        """Whether a group lies in a repetition, an alternative or another group."""
        if self.kind == "group" and inside:
            return True
        return any(part.tangled(inside or self.kind != "cat") for part in self.parts)

    def nullable(self) -> bool:
        if self.kind in ("cat", "group"):
            return all(part.nullable() for part in self.parts)
        if self.kind == "alt":
            return any(part.nullable() for part in self.parts)
        return self.low == 0 if self.kind == "rep" else self.kind != "set"


def cat(*parts: Node) -> Node:
    return Node("cat", "".join(part.text for part in parts), list(parts))


class Case:
    def __init__(self, r: Random, flags: str = "E", letters: str = "abc") -> None:
        self.r, self.flags, self.letters, self.noise = r, flags, letters, letters + "x"
        self.mode = r.choice(["byte", "byte", "utf8", "wide", "source", "length"])
        self.fold, self.lines = "i" in flags, "n" in flags
        self.atoms: list[Callable[[], Node]] = [self.letter] * 6 + [self.dot]
        self.repeats = ["*", "+", "?"]
        self.groups, self.bars, self.repeated, self.anchors = 0.0, 0.3, 0.3, 0.0
        self.assertions = ["^", "$"]
        self.parents = [0]
        self.open = [0]
        self.minimal, self.refers, self.reach, self.steps = False, False, 0, 0
        self.options = [""]
        self.answers: list[object] = []

    def chance(self, p: float) -> bool:
        return self.r.random() < p

    def mark(self, text: str) -> str:
        return text if "E" in self.flags else "\\" + text

    def chars(self, text: str, chars: str, negated: bool = False) -> Node:
        return Node("set", text, chars=chars + chars.swapcase() * self.fold, negated=negated)

    def letter(self) -> Node:
        char = self.r.choice(self.letters)
        return self.chars(char, char)

    def word(self, text: str) -> Node:
        return cat(*(self.chars(char, char) for char in text))

    def dot(self) -> Node:
        return Node("set", ".", chars="\n" * self.lines, negated=True)

    def bracket(self) -> Node:
        r = self.r
        # The original misreads a negated list whose items overlap, so each comes from another part of ASCII.
        pools = [
            ["a", "b", "ac", "a-c", "b-f", "x-z", "B", "A-C", ":alpha", ":upper", ":lower"],
            ["0", "9", "1-8", ":digit"],
        ]
        pools += [[" ", ":space", ":blank"], [".", "*", "\\", "$", "(-+"]]
        items = [r.choice(pool) for pool in r.sample(pools, r.randint(1, 3))]
        first, last = "]" * self.chance(0.12), "-" * self.chance(0.12)
        if self.chance(0.25):
            items, first, last = [":" + r.choice(list(CLASSES))], "", ""
        chars = first + last
        for item in items:
            span = "".join(map(chr, range(ord(item[0]), ord(item[-1]) + 1)))
            chars += CLASSES[item[1:]] if item[0] == ":" else span if "-" in item else item
        negated = self.chance(0.35)
        text = "".join(f"[{item}:]" if item[0] == ":" else item for item in items)
        return self.chars(f"[{'^' * negated}{first}{text}{last}]", chars, negated)

    def shorthand(self) -> Node:
        name = self.r.choice("dswDSW")
        return self.chars(
            "\\" + name, {"d": string.digits, "s": CLASSES["space"], "w": WORD}[name.lower()], name.isupper()
        )

    def escape(self) -> Node:
        pairs = [("\\" + c, c) for c in ".*[\\^$+?(){"] + [
            ("\\" + a, b) for a, b in zip("tnrfae", "\t\n\r\f\a\x1b", strict=True)
        ]
        text, char = self.r.choice(
            [*pairs, ("\\x41", "A"), ("\\x2e", "."), ("\\x{62}", "b"), ("\\x{007A}", "z"), ("]", "]"), ("}", "}")]
        )
        return Node("set", text, chars=char)

    def group(self, inner: Callable[[], Node]) -> Node:
        self.parents.append(self.open[-1])
        self.open.append(len(self.parents) - 1)
        body = inner()
        return Node("group", self.mark("(") + body.text + self.mark(")"), [body], low=self.open.pop())

    def repeat(self, atom: Node, sign: str, lazy: bool = False) -> Node:
        if sign in "*+?":
            low, high = int(sign == "+"), 1 if sign == "?" else 99
        else:
            low, high = int(sign.split(",")[0] or 0), int(sign.split(",")[-1] or 99)
            sign = self.mark("{") + sign + self.mark("}")
        self.minimal |= lazy
        return Node(
            "rep", atom.text + sign + "?" * (lazy != ("U" in self.flags)), [atom], low=low, high=high, lazy=lazy
        )

    def piece(self, depth: int) -> Node:
        if self.chance(self.anchors):
            return Node("assert", self.r.choice(self.assertions))
        before = len(self.parents)
        atom = (
            self.group(lambda: self.either(depth - 1))
            if depth and self.chance(self.groups)
            else self.r.choice(self.atoms)()
        )
        if atom.nullable() or not self.chance(self.repeated):
            return atom
        return self.repeat(atom, self.r.choice(self.repeats if len(self.parents) - before < 2 else ["*"]))

    def branch(self, depth: int, least: int = 1, most: int = 3) -> Node:
        return cat(*(self.piece(depth) for _ in range(self.r.randint(least, most))))

    def either(self, depth: int, least: int = 1) -> Node:
        if not self.chance(self.bars):
            return self.branch(depth, least, least + 2)
        parts = [self.branch(depth, int(self.chance(0.95)), 2) for _ in range(self.r.randint(2, 3))]
        return Node("alt", "|".join(part.text for part in parts), parts)

    def sample(self, node: Node, seen: dict[int, str]) -> str:
        r = self.r
        if node.kind == "set":
            return r.choice([c for c in self.noise if node.has(c)] or node.chars)
        if node.kind == "alt":
            return self.sample(r.choice(node.parts), seen)
        if node.kind == "ref":
            return seen[node.low]
        turns = r.randint(node.low, min(node.high, node.low + 2)) if node.kind == "rep" else 1
        text = "".join(self.sample(part, seen) for _ in range(turns) for part in node.parts)
        if node.kind == "group":
            seen[node.low] = text
        return text

    def subject(self, node: Node, edits: int) -> str:
        r, text = self.r, self.sample(node, {})
        for _ in range(edits):
            at = r.randint(0, len(text))
            text = text[:at] + r.choice(["", r.choice(self.noise)]) + text[at + r.randrange(2) :]
        before, after = ("".join(r.choices(self.noise, k=r.choice([0, 0, 1, 2, 3]))) for _ in range(2))
        return (before + text + after)[:24]

    def holds(self, name: str, s: str, at: int, options: str) -> bool:
        before, after, edge = at > 0 and s[at - 1] in WORD, at < len(s) and s[at] in WORD, at in (0, len(s))
        return {
            "^": "b" not in options if at == 0 else "n" in self.flags and s[at - 1] == "\n",
            "$": "e" not in options if at == len(s) else "n" in self.flags and s[at] == "\n",
            "\\<": after and not before,
            "\\>": before and not after,
            "\\b": edge or before != after,
            "\\B": not edge and before == after,
        }[name]

    def ways(self, node: Node, s: str, at: int, spans: Spans, options: str, done: int = 0) -> Iterator[Way]:
        """Every way to match, in the order of a backtracking search."""
        self.reach, self.steps = max(self.reach, at), self.steps + 1
        if self.steps > 3000:
            raise OverflowError
        if node.kind == "set":
            if at < len(s) and node.has(s[at]):
                yield at + 1, spans, [], []
        elif node.kind == "assert":
            if self.holds(node.text, s, at, options):
                yield at, spans, [], []
        elif node.kind == "ref":
            text = s[slice(*spans[node.low])]
            if s.startswith(text, at):
                yield at + len(text), spans, [], []
        elif node.kind in ("group", "alt"):
            for i, part in enumerate(node.parts):
                for end, found, right, left in self.ways(part, s, at, spans, options):
                    yield end, found | {node.low: (at, end)} if node.kind == "group" else found, [-i, right], [-i, left]
        else:
            loops = node.kind == "rep"
            may_stop = done >= (node.low if loops else len(node.parts))
            if may_stop and node.lazy:
                yield at, spans, [], [[], []]
            if done < (node.high if loops else len(node.parts)):
                for middle, first, right, left in self.ways(node.parts[0 if loops else done], s, at, spans, options):
                    for end, found, rights, (ends, lefts) in self.ways(node, s, middle, first, options, done + 1):
                        assert isinstance(ends, list) and isinstance(lefts, list)
                        order = [middle, *ends] if loops else [*ends, middle]
                        yield end, found, [middle, right, *rights], [order, [left, *lefts]]
            if may_stop and not node.lazy:
                yield at, spans, [], [[], []]

    def answer(self, node: Node, s: str, options: str) -> list[tuple[int, int]] | None:
        """The spans, none for no match, or None where the usual rules disagree or the original is known to break them."""
        self.reach, self.steps = -9, 0
        for start in range(len(s) + 1):
            gave_up = self.refers and self.reach >= len(s) - 2
            ways = list(islice(self.ways(node, s, start, {}, options), 60))
            if len(ways) == 60:
                return None
            if not ways:
                continue
            end = ways[0][0] if self.minimal else max(way[0] for way in ways)
            if gave_up or (self.minimal and any(way[0] == end + 1 for way in ways)):
                return None
            if len(self.parents) > 1 and not self.refers and not self.minimal:
                later = (
                    way for at in range(start + 1, end + 1) for way in islice(self.ways(node, s, at, {}, options), 60)
                )
                if any(way[0] > end for way in later):
                    return None
            ways = [way for way in ways if way[0] == end]
            rivals = [] if self.minimal else [max(ways, key=lambda way: way[2]), max(ways, key=lambda way: way[3])]
            if any(way[1] != ways[0][1] for way in (ways if node.tangled() else rivals)):
                return None
            spans = [(start, end)]
            for number, parent in enumerate(self.parents[1:], 1):
                low, high = ways[0][1].get(number, (-1, -1))
                spans.append((low, high) if spans[parent][0] <= low and high <= spans[parent][1] else (-1, -1))
            return spans
        return []

    def finish(self, node: Node, text: str | None = None) -> list[str]:
        args = [self.mode, self.flags, node.text if text is None else text]
        for _ in range(12):
            subject, options = self.subject(node, self.r.choice([0, 0, 1, 2])), self.r.choice(self.options)
            try:
                answer = self.answer(node, subject, options)
            except OverflowError:
                continue
            if answer is not None and len(self.answers) < 6:
                self.answers.append(answer)
                args += [options, subject + ("|" + self.sample(node, {})[:4]) * (self.mode == "length")]
            if len(self.answers) == 6:
                break
        return args


def alternation(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E"] * 6 + ["Es", "Er"]))
    c.groups, c.bars, c.repeated = 0.5, 0.7, 0.1
    return c, c.finish(c.either(1, 2))


def repetition(r: Random) -> tuple[Case, list[str]]:
    c = Case(r)
    c.groups, c.bars, c.repeated = 0.2, 0.1, 0.65
    c.repeats += ["2", "3", "1", "0,2", "1,3", "2,4", "2,", "1,", "0,", ",2", ",", "0,1"]
    return c, c.finish(c.branch(1, 2, 3))


def submatches(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "E", "Er"]))
    c.groups, c.repeated = 0.55, 0.4
    return c, c.finish(cat(c.group(lambda: c.either(1)), c.branch(2, 1, 2)))


def brackets(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "E", "Ei", "En"]))
    c.atoms, c.noise, c.groups = [c.bracket], "abcfgzABGZ0189 \t\n.*\\$()+,-]_~\x7f", 0.15
    return c, c.finish(c.branch(1, 1, 3))


def escapes(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "Ei"]), "gk")
    c.noise = "gkaAbz19_ \t\n.-"
    if c.chance(0.25):
        text = "".join(r.choices("gk.*+[](){}^$?", k=r.randint(1, 5)))
        if c.chance(0.5):
            c.flags = r.choice([c.flags + "l", c.flags[1:] + "l"])
            return c, c.finish(c.word(text))
        head, tail = c.letter(), c.branch(0)
        return c, c.finish(cat(head, c.word(text), tail), f"{head.text}\\Q{text}\\E{tail.text}")
    c.atoms = [c.shorthand, c.shorthand, c.escape, c.escape, c.letter]
    return c, c.finish(c.branch(0, 2, 4))


def anchors(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "En"]), "ab ")
    c.noise, c.options = "ab_1  -\n\n", ["", "", "", "b", "e", "be"]
    c.assertions = ["\\b", "\\B", "\\<", "\\>"]

    def side(names: list[str]) -> Node:
        return Node("assert", r.choice(names)) if c.chance(0.75) else cat()

    parts = [
        cat(side(["^", "^", "\\<", "\\b", "\\B"]), c.branch(0, 1, 2), side(["$", "$", "\\>", "\\b", "\\B"]))
        for _ in range(r.choice([1, 1, 2]))
    ]
    if c.chance(0.25):
        parts[0] = cat(parts[0], c.word(" "), Node("assert", r.choice(c.assertions)), c.branch(0, 1, 1))
    return c, c.finish(Node("alt", "|".join(part.text for part in parts), parts))


def basic(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["", "", "i", "n"]), "aabbc+?(){}")
    c.groups, c.bars, c.repeats, c.repeated = 0.3, 0, ["*", "*", "2", "1,2", "1,", "0,1"], 0.4
    middle = c.word(r.choice(["a^b", "a$b", "", "", ""]))
    start, end = (Node("assert", name) if c.chance(0.2) else cat() for name in "^$")
    node = cat(start, c.branch(1, 1, 2), middle, c.branch(1, 1, 2), end)
    unclear = any(a + b in node.text for a in ("*", "\\}") for b in "+?")
    return basic(r) if unclear else (c, c.finish(node))


def backreferences(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", ""]))
    c.mode, c.refers = r.choice(["byte", "byte", "wide", "length"]), True
    c.bars, c.repeated = 0.3 * ("E" in c.flags), 0.45
    c.repeats = ["*", "+", "?", "1,2"] if "E" in c.flags else ["*", "1,2"]
    parts = []
    for _ in range(r.randint(1, 2)):
        parts += [c.group(lambda: cat(c.r.choice([c.letter, c.dot])(), c.branch(0, 0, 1))), c.branch(0, 0, 1)]
    for _ in range(r.randint(1, 2)):
        number = r.randrange(1, len(c.parents))
        parts += [Node("ref", f"\\{number}", low=number), c.branch(0, 0, 1)]
    return c, c.finish(cat(*parts))


def minimal(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "EU"]))
    c.noise = "abc,;"

    def lazy() -> Node:
        atom = r.choice([c.dot(), c.dot(), c.chars("[a-c,]", "abc,"), c.chars("[^a]", "a", True)])
        return c.repeat(atom, r.choice(["*", "*", "+", "?", "1,"]), True)

    head = c.word(r.choice(["<", "<", "<a"]))
    body = c.group(lazy) if c.chance(0.7) else lazy()
    return c, c.finish(cat(head, body, c.word(r.choice([",", ";", ",", "b"]))))


def options(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "Ei", "En"]), "abAB")
    c.noise, c.atoms = "abAB\nx", [c.letter] * 3 + [c.dot]

    def switch() -> str:
        text = r.choice(["i", "i", "-i", "n", "-n", "in", "i-n", "r", ""])
        on, _, off = text.partition("-")
        c.fold, c.lines = (c.fold or "i" in on) and "i" not in off, (c.lines or "n" in on) and "n" not in off
        return text

    parts = [c.branch(0, 0, 1)]
    for _ in range(r.randint(1, 2)):
        saved, text = (c.fold, c.lines), switch()
        inner = c.either(0)
        inner.text = f"(?{text}:{inner.text})"
        c.fold, c.lines = saved
        parts += [inner if inner.nullable() or c.chance(0.7) else c.repeat(inner, r.choice("*+?")), c.branch(0, 0, 1)]
    if c.chance(0.5):
        parts += [Node("cat", "(?#a note)" if c.chance(0.3) else f"(?{switch()})"), c.branch(0, 1, 2)]
    return c, c.finish(cat(*parts))


def unicode(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", "Ei"]), "aéÉжЖ€😀")
    c.mode, c.groups = r.choice(["utf8", "wide"]), 0.3
    lists = [("[é€]", "é€", False), ("[^ж😀]", "ж😀", True), ("[€-😀]", "€😀", False), ("[^a-z]", "ax", True)]
    c.atoms += [lambda: c.chars(*r.choice(lists)), lambda: Node("set", "\\x{20ac}", chars="€")] * 2
    return c, c.finish(c.either(1, 2))


def spelling(c: Case) -> Node:
    c.letters, c.noise = "abcdeorst", "abcdeorstxy"
    return c.word("".join(c.r.choices(c.letters, k=c.r.randint(3, 7))))


def approximate(r: Random) -> tuple[Case, list[str]]:
    c = Case(r)
    c.repeated = 0.25
    node = cat(spelling(c), c.branch(0, 0, 2))
    if c.chance(0.3):
        node = cat(node, c.group(lambda: c.either(0)), c.letter())
    args = ["approx", "E", node.text]
    for _ in range(6):
        # The original keeps only the cheapest way to each state, so a limit must not be at odds with the cost.
        costs = [1, 1, 1] if c.chance(0.4) else [r.randint(1, 4) for _ in range(3)]
        limits = [r.choice([-1, -1, -1, -1, 0]) for _ in range(3)]
        errors = r.choice([-1, 1, 2, 3]) if costs == [1, 1, 1] else -1
        args += [
            " ".join(map(str, [*costs, r.choice([-1, -1, 1, 2, 3, 5]), *limits, errors])),
            c.subject(node, r.randint(0, 4)),
        ]
    return c, args


def settings(r: Random) -> tuple[Case, list[str]]:
    c = Case(r)
    node, n = spelling(c), r.randint(1, 2)
    costs = f" {r.randint(1, 3)}i + {r.randint(1, 3)}d + {r.randint(1, 3)}s < {r.randint(2, 5)} "
    text = r.choice(
        [f"~{n}", f"~{n}", f"+{n}", f"-{n}", f"#{n}", f"+-~{n}", f"#-~{n}", f"+#~{n}", costs, costs, f" 1i+2s<{n + 2}"]
    )
    subjects = [x for _ in range(8) for x in ("", c.subject(node, r.randint(1, 4)))]
    return c, [r.choice(["byte", "wide"]), "Es", f"({node.text}){{{text}}}", *subjects]


FAULTS = [
    "[a",
    "[]",
    "[^]",
    "[a-c",
    "[[:alpha:]",
    "[[:word:]]",
    "[[:Alpha:]]",
    "[[.a.]]",
    "[[=a=]]",
    "[z-a]",
    "[a-c-e]",
    "[9-0]",
]
FAULTS += ["\\", "\\7", "\\x{4g}"]
EXTENDED = [
    "(a",
    "((a)",
    "(?:a",
    "a{1",
    "a{1,",
    "a{2,1}",
    "a{}",
    "a{1x}",
    "a{1,2,3}",
    "a{256}",
    "a{1,256}",
    "a**",
    "a+*",
    "a?+",
]
EXTENDED += ["a{2}*", "(?z)a", "(?#a", "(a)\\2", "a{1,255}", "a)", "()", "a|"]
BASIC = ["\\(a", "a\\)", "a\\{1", "a\\{3,2\\}", "a\\{300\\}", "\\(a\\)\\2", "a**", "a{2", "(a", "a|b"]


def syntax(r: Random) -> tuple[Case, list[str]]:
    c = Case(r, r.choice(["E", "E", ""]))
    c.repeats = ["*", "2"]
    head = c.branch(0, 0, 3)
    text = head.text + r.choice(FAULTS + (EXTENDED if c.flags else BASIC))
    return c, [c.mode, c.flags, text, "", c.sample(head, {}) + r.choice(["a)", "aa", "(a{2"])]


GROUPS = [
    alternation,
    repetition,
    submatches,
    brackets,
    escapes,
    anchors,
    basic,
    backreferences,
    minimal,
    options,
    unicode,
]
GROUPS += [approximate, settings, syntax]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            args = group(rng)[1]
            if len(args) > 3:
                yield {"group": group.__name__, "args": args}
