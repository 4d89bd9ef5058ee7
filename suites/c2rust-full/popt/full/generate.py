# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random


def example(table: list[str], line: str, *commands: list[str]) -> dict[str, object]:
    words = line.split()
    return {"args": ["0", *table, "end", str(len(words)), *words, *(x for c in commands for x in [*c, "", ""][:3])]}


VISIBLE = [
    example(["0|0|verbose|v|1|0||", "2|0|size|s|2|5||", "7|80|bit||4|1||"], "prog -vs0x10 in --bit -- -v", ["parse"]),
    example(
        [
            "1|8|name|n|0|joe|whom to greet, in a description that is too long for one line|WHO",
            "9|100||r|0|1|rate|",
            "autohelp",
        ],
        "/bin/prog",
        ["help"],
        ["other", "FILE..."],
        ["usage"],
    ),
    example(
        ["5|400|||0||data|", "12|0|add|a|3|||", "13|0|tiny||0|0||"],
        "prog --both x --tiny 40000",
        ["config", "a* alias --both -a 'p q' \\\n --add\n"],
        ["parse"],
    ),
    example([], "prog", ["split", "a\\ b 'c\\'d' \"\" \"e\\f"], ["flatten", "# note\nfast\n size = 1 2 \nbad line\n"]),
]
NONE, STRING, INT, LONG, INCLUDE, CALLBACK, VAL, FLOAT, DOUBLE, LONGLONG, ARGV, SHORT = (
    0,
    1,
    2,
    3,
    4,
    5,
    7,
    8,
    9,
    10,
    12,
    13,
)
ONEDASH, HIDDEN, STRIP, OPTIONAL, OR, AND, XOR, NOT, DEFAULT, TOGGLE = (
    0x800,
    0x400,
    0x200,
    0x100,
    0x80,
    0x40,
    0x20,
    0x10,
    8,
    2,
)
INTEGERS = [INT, LONG, LONGLONG, SHORT]
COMMON = [NONE, NONE, STRING, STRING, INT, VAL]
LONGS = [
    "all",
    "batch",
    "color",
    "debug",
    "dry-run",
    "file",
    "format",
    "group",
    "input",
    "jobs",
    "keep",
    "level",
    "log",
    "max-depth",
    "output",
    "quiet",
    "size",
    "target",
    "width",
]
PROSE = [
    "the",
    "of",
    "to",
    "be",
    "in",
    "use",
    "set",
    "when",
    "file",
    "value",
    "output",
    "number",
    "before",
    "default",
    "written",
    "directory",
    "immediately",
    "(optional)",
    "end.",
]
LIMITS = [str(sign * 2**bits + step) for bits in (15, 31, 63) for sign in (1, -1) for step in (-1, 0, 1)]


@dataclass
class Option:
    type: int
    flags: int = 0
    long: str = ""
    short: str = ""
    val: int = 0
    initial: object = ""
    text: str = ""
    label: str = ""

    def __str__(self) -> str:
        return f"{self.type}|{self.flags:x}|{self.long}|{self.short}|{self.val}|{self.initial}|{self.text}|{self.label}"


class Case:
    def __init__(self, r: Random) -> None:
        self.r, self.flags, self.faults = r, 0, 0.01
        self.longs, self.shorts = r.sample(LONGS, len(LONGS)), r.sample("abcdefgijklmopqrstvwxAZ19", 25)
        self.table: list[object] = []
        self.options: list[Option] = []
        self.line = [r.choice(["prog", "./tool", "/usr/bin/a-long-program-name"])]
        self.commands: list[str] = []

    def chance(self, p: float) -> bool:
        return self.r.random() < p

    def add(self, types: list[int], least: int, most: int, flags: tuple[int, ...] = (0,), names: str = "bbbls") -> None:
        r = self.r
        for _ in range(r.randint(least, most)):
            o, form = Option(r.choice(types), r.choice(flags)), r.choice(names)
            if o.type in (NONE, VAL, ARGV):
                o.flags &= ~OPTIONAL
            if o.type not in (NONE, VAL):
                o.flags &= ~TOGGLE
            o.long = self.longs.pop() if form != "s" or o.flags & TOGGLE else ""
            o.short = self.shorts.pop() if form != "l" and not o.flags & TOGGLE else ""
            o.val = r.choice([0, 1, 6, 12, 255, -1]) if o.type == VAL else r.choice([0, len(self.options) + 20])
            pools: dict[int, list[object]] = {STRING: ["", "old", "two words"], ARGV: [""]}
            pools |= {FLOAT: [0, 1.5, -0.25, 100], DOUBLE: [0, 2.75, -3, 0.001]}
            o.initial = r.choice(pools.get(o.type, [0, 0, 1, 5, 60, -1]))
            self.table.append(o)
            self.options.append(o)

    def value(self, o: Option) -> str:
        r = self.r
        if o.type in INTEGERS:
            if self.chance(self.faults):
                return r.choice(["12x", "1.5", "08", "0x", "x", "1 ", *LIMITS])
            return r.choice(
                ["0", "1", "-1", "+7", "0x1F", "017", "-0X10", " 3", "", "32767", "-32768", str(r.randrange(999))]
            )
        if o.type in (FLOAT, DOUBLE):
            if self.chance(self.faults):
                return r.choice(["1.2.3", "x", "1e", "1e999", "-1e999", "3.5e38", "-3.5e38", "3.4e38"])
            return r.choice(["0", "1.5", "-2.25", ".1", "3.", "1e3", "2.5E-3", "", "16777217", "+0.3"])
        return r.choice(
            ["x", "text", "two words", "", "-", "--", "-q", "a=b", "=", "!#", "/tmp/f", str(r.randrange(99))]
        )

    def use(self, o: Option) -> list[str]:
        r = self.r
        valued = o.type not in (NONE, VAL)
        if o.short and (not o.long or self.chance(0.5)):
            switches = [x.short for x in self.options if x.short and x.type in (NONE, VAL)]
            word = "-" + "".join(r.choices(switches, k=r.choice([0, 0, 1, 2])) if switches else []) + o.short
            joint = r.choice(["", "="])
        else:
            negation = r.choice(["", "no", "no-"]) if o.flags & TOGGLE else ""
            word, joint = (r.choice(["-", "-", "--"]) if o.flags & ONEDASH else "--") + negation + o.long, "="
        if not valued or (o.flags & OPTIONAL and self.chance(0.5)):
            return [word]
        value = self.value(o)
        attached = self.chance(0.5) or (o.flags & OPTIONAL and value.startswith("-"))
        return [word + (joint if value else "=") + value] if attached else [word, value]

    def uses(self, count: int) -> list[str]:
        return [word for _ in range(count) for word in self.use(self.r.choice(self.options))]

    def fill(self, least: int, most: int, leftovers: float = 0.15) -> None:
        for _ in range(self.r.randint(least, most)):
            self.line += [self.r.choice(["in.txt", "a", "b c", "-", "x=1"])] if self.chance(leftovers) else self.uses(1)

    def expansion(self, *more: str) -> str:
        """Complete options, written so that no word is empty or has a quote."""
        while True:
            words = self.uses(self.r.randint(1, 2)) + ["extra"] * self.chance(0.2)
            if all(words):
                return " ".join([shlex.join(words), *more])

    def run(self, *words: object) -> None:
        self.commands += [*map(str, words), "", ""][:3]

    def prose(self) -> str:
        r = self.r
        words = r.choices(PROSE, k=r.choice([1, 3, 6, 9, 12, 20]))
        if self.chance(0.06):
            words.insert(r.randint(0, len(words)), "w" * r.randint(40, 66))
        return words[0] + "".join(r.choice([" "] * 12 + ["  "]) + word for word in words[1:])


def long_options(c: Case) -> None:
    c.add(COMMON, 3, 5, (0, 0, ONEDASH), "lllb")
    c.fill(3, 6)
    c.run("parse")


def short_options(c: Case) -> None:
    c.add([*COMMON, NONE], 3, 6, names="sssb")
    c.fill(3, 6)
    c.run("parse")


def numbers(c: Case) -> None:
    c.faults = 0.1
    c.add([*INTEGERS, FLOAT, DOUBLE], 3, 5)
    c.fill(3, 6, 0)
    o = c.r.choice(c.options)
    if o.type in INTEGERS and c.chance(0.5):
        bits = {SHORT: 15, INT: 31}.get(o.type, 63)
        c.line += [f"--{o.long}" if o.long else f"-{o.short}", str(c.r.choice([1, -1]) * 2**bits + c.r.randint(-2, 1))]
    c.run("parse")


def bits(c: Case) -> None:
    logic = (OR, AND, XOR, NOT, OR | NOT, AND | NOT, XOR | NOT, 0)
    c.add([VAL, VAL, NONE, *INTEGERS], 3, 5, (*logic, *(x | TOGGLE for x in logic)) * 3 + (OR | AND, XOR | OR))
    for o in c.options:
        o.initial = c.r.choice([0, 5, 60, 170, -1])
    c.fill(3, 7, 0)
    c.run("parse")


def collections(c: Case) -> None:
    c.add([ARGV, ARGV], 1, 2)
    c.add([STRING, STRING, INT, DOUBLE, NONE], 2, 3, (OPTIONAL,))
    c.fill(4, 8)
    c.run("parse")


def leftovers(c: Case) -> None:
    c.flags = c.r.choice([0, 0, 2, 4, 16, 6, 18, 20])
    c.add(COMMON, 2, 4, (0, STRIP, STRIP, STRIP | ONEDASH))
    c.fill(2, 5, 0.4)
    c.line += ["--"] * c.r.choice([0, 0, 1, 2])
    c.fill(0, 3, 0.4)
    c.run("parse")
    c.run("stripped")
    if c.chance(0.3):
        c.run("reset")
        c.run("parse")


def errors(c: Case) -> None:
    r = c.r
    c.add(COMMON, 3, 4, (0, 0, 0, ONEDASH), "b")
    c.fill(1, 3)
    o = r.choice(c.options)
    words = [
        "--" + o.long[:-1],
        f"--{o.long}x",
        "--" + o.long.upper(),
        f"-{o.short}Y",
        "-Y",
        f"--no-{o.long}",
        "--" + o.short,
    ]
    words += [f"--{o.long}", f"-{o.short}", f"--{o.long}=", f"--{o.long}=1", f"-{o.short}=1", f"-{o.short}="] * 2
    c.line += [r.choice([*words, "-" + o.long, "---" + o.long])]
    c.fill(0, 1)
    c.run("parse")


def callbacks(c: Case) -> None:
    def table(depth: int) -> None:
        c.add(COMMON, 0, 1)
        if c.chance(0.75):
            flags = c.r.choice([0, 0x800, 0x400, 0xC00]) | c.r.choice([0, 0, 0, 0x200, 0x100])
            c.table.append(Option(CALLBACK, flags, text=c.r.choice(["", f"data{len(c.table)}"])))
        c.add(COMMON, 1, 2)
        if depth and c.chance(0.7):
            c.table.append(Option(INCLUDE, text=c.r.choice(["", f"table{depth}", f"table{depth}"])))
            table(depth - 1)
            c.table.append("end")
            c.add(COMMON, 0, 1)

    table(2)
    c.fill(3, 7)
    c.run("parse")


def aliases(c: Case) -> None:
    r = c.r
    c.add([*COMMON, ARGV], 3, 4, names="b")
    text = Option(ARGV, long="text", val=9)
    c.table.append(text)
    calls: list[list[str]] = []
    inner: list[str] = []
    for name, short in r.sample([("fast", "F"), ("slow", "S"), ("mixed", "M")], r.randint(1, 3)):
        for _ in range(r.choice([1, 1, 2])):
            c.run("alias", short + name, c.expansion(*r.sample(inner, min(len(inner), r.randrange(2)))))
        inner.append("--" + name)
        calls += [[f"--{name}"], [f"-{name}"], [f"-{short}"], [f"-{short}{short}"], [f"--{name}=more"], [f"--{name}="]]
        calls += [[f"-{short}{o.short}"] for o in c.options if o.type == NONE]
    pick = r.randrange(4)
    if pick == 0:
        c.run("alias", " say", c.expansion("--text"))
        calls += [["--say", "hi"], ["--say=hi"]] * 4
    elif pick == 1:
        c.run("alias", " wrap", r.choice(["--text '[!#:+]'", "--text=!#:+.c"]))
        calls += [["--wrap", "word"], ["--wrap", "--text=t", "word"]] * 4
    elif pick == 2:
        c.run("alias", " text", "--text first --text")
        calls += [["--text", "second"]] * 8
    for _ in range(r.randint(2, 4)):
        c.line += r.choice(calls)
        c.fill(0, 1)
    if c.chance(0.4):
        c.run("stuff", r.choice([9, *(o.val for o in c.options if o.val >= 20 and o.type != VAL)]), c.expansion())
    c.run("parse")


def config(c: Case) -> None:
    r = c.r
    c.add(COMMON, 2, 3, names="b")
    c.table.append("autoalias")
    lines = []
    for name in r.sample(["--fast", "--slow", "-F", "-S"], r.randint(1, 3)):
        notes = [f'--POPTdesc=$"{c.prose()}"'] * c.chance(0.6) + ['--POPTargs=$"WHAT"'] * c.chance(0.25)
        gap = r.choice([" ", " ", "\t", "  ", " \\\n  "])
        lines.append(
            r.choice(["", " "])
            + gap.join([r.choice(["app", "app", "*", "a?p", "ap*"]), "alias", name, c.expansion(*notes)])
        )
        noise = [
            "",
            f"# app alias {name} x",
            f"other alias {name} x",
            f"a? alias {name} x",
            f"app alias {name}",
            "app",
            f"app macro {name} x",
        ]
        lines += r.sample(noise, r.randrange(3))
        c.line.append(name)
    if c.chance(0.25):
        name = r.choice(["--run", "-R"])
        lines.append(f"app exec {name} true")
        c.line.append(name)
    c.fill(0, 2)
    c.run("config", "\n".join(lines) + r.choice(["\n"] * 5 + ["\napp alias --fast cut"]))
    c.run("parse")
    c.run(r.choice(["help", "usage"]))


def texts(c: Case) -> None:
    r = c.r
    pieces = [
        "a",
        "bc",
        "-x",
        " ",
        " ",
        "  ",
        "\t",
        "\n",
        "'",
        '"',
        "\\ ",
        "\\'",
        '\\"',
        "\\\\",
        "\\n",
        "''",
        "'p q'",
        '"r s"',
    ]
    for _ in range(2):
        c.run("split", "".join(r.choices(pieces, k=r.randint(1, 14))) + "\\" * c.chance(0.04))
    forms = [
        "@",
        " @ ",
        "@=1",
        "@ = two words ",
        "\t@\t=\tv",
        "@=",
        "@ = ",
        "@ junk",
        "# @",
        "  #@=1",
        "",
        '@="q"',
        "@=a=b",
        "@=v # c",
    ]
    c.run(
        "flatten", "".join(r.choice(forms).replace("@", r.choice(LONGS)) + "\n" for _ in range(r.choice([1, 3, 5, 6])))
    )


def described(c: Case, most: int) -> None:
    r = c.r
    types = [NONE, NONE, NONE, VAL, STRING, STRING, ARGV, *INTEGERS, FLOAT, DOUBLE]
    flags = (0, 0, 0, DEFAULT, DEFAULT, OPTIONAL, OPTIONAL | DEFAULT, ONEDASH, HIDDEN, TOGGLE)
    c.add(types, 1, most, flags)
    if c.chance(0.45):
        c.table.append(Option(INCLUDE, text=r.choice(["", "More options:", "More options:"])))
        c.add(types, 1, 3, flags)
        c.table.append("end")
        c.add(types, 0, 2, flags)
    for o in c.options:
        o.text = c.prose() if c.chance(0.9) and most < 6 else ""
        if o.type not in (NONE, VAL) and c.chance(0.5):
            o.label = r.choice(["N", "FILE", "<dir>", "KEY=VALUE", "=X", " Y", "(a,b)"])
        if o.type == ARGV:
            o.flags &= ~DEFAULT
    if c.chance(0.4):
        c.run("other", r.choice(["FILE", "[OPTIONS]* <port>", "[OPTION...] SOURCE... DESTINATION"]))
    c.flags = r.choice([0] * 7 + [2])


def help_text(c: Case) -> None:
    described(c, 4)
    if c.chance(0.4):
        c.table.append("autohelp")
        c.fill(0, 2, 0)
        c.line.append(c.r.choice(["--help", "-?"]))
        c.run("parse")
    else:
        c.run("help")


def usage(c: Case) -> None:
    described(c, 10)
    if c.chance(0.4):
        c.table.append("autohelp")
        c.line.append("--usage")
        c.run("parse")
    else:
        c.run("usage")


GROUPS = [long_options, short_options, numbers, bits, collections, leftovers, errors, callbacks, aliases, config, texts]
GROUPS += [help_text, usage]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            c = Case(rng)
            group(c)
            args = [c.flags, *c.table, "end", len(c.line), *c.line, *c.commands]
            yield {"group": group.__name__.replace("_", "-"), "args": [str(x) for x in args]}
