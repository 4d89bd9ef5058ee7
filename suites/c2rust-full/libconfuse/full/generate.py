# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random


def example(root: str, schema: str, *commands: list[str]) -> dict[str, object]:
    words = [word.replace("_", "") for word in schema.split()]
    return {"args": [root, *words, *(x for command in commands for x in [*command, "", ""][:4])]}


VISIBLE = [
    example(
        "a",
        "int port _ 80 float ratio n 0 str tags l {a,b} str user _ _ end",
        ["parse", '## the port\nport = 0x1F\ntags += {\'c d\', "q\\"\\x41",}'],
        ["print", ""],
    ),
    example(
        "i",
        "sec host mt _ bool up _ 1 int ids l _ end end",
        ["parse", "host a { up = no } HOST 'b|c' { ids = {1, 010} } host A {}"],
        ["get", "host='b|c'|ids"],
        ["print", "", "1"],
    ),
    example(
        "",
        "int sizes l {1,2} func run _ _ include include _ _ end",
        ["file", "x.conf", "sizes += {3} run(${WHO:-me}, 2)"],
        ["validate", "sizes"],
        ["parse", "include(x.conf)"],
        ["get", "sizes"],
    ),
    example(
        "", "float rates l {0.5} end", ["addlist", "rates", "2", "3"], ["multi", "rates", "1", "x"], ["option", "rates"]
    ),
]
NAMES = [
    "alpha",
    "beta",
    "cache",
    "depth",
    "file-name",
    "gain",
    "host",
    "key.id",
    "level",
    "mode",
    "name",
    "opt_1",
    "port",
    "rate",
    "size",
    "tag",
    "user",
    "width",
    "zone",
]
TITLES = ["a", "b", "A", "main", "two words", "x|y", "it's", "0", "b\\c"]
TYPES = ["int", "float", "bool", "str"]
GOOD = {
    "int": ["0", "1", "-1", "42", "007", "0x1F", "0XaB", "-0x10", "-017", '"+5"', "''", "2147483648"]
    + ["9223372036854775807", "-9223372036854775808"],
    "float": [
        "0",
        "1.5",
        "-2.25",
        ".5",
        "3.",
        "1e3",
        "2.5E-3",
        "'1e+2'",
        '""',
        "-0",
        "010",
        "0.0000004",
        "123456789.125",
    ],
    "bool": ["true", "false", "yes", "no", "on", "off", "TRUE", "No", "oN", '"Off"', "'yes'"],
    "str": [
        "x",
        "word",
        "/usr/bin",
        "http://h/p",
        "a;b",
        "é",
        "12",
        "''",
        '"two words"',
        "'#no'",
        '"a\\"b"',
        "c:\\d",
        "[k]",
    ],
}
BAD = {
    "int": ["08", "1.5", "12a", "0x", "x", "9223372036854775808", "-9223372036854775809", "'1 '", "-"],
    "float": ["1.2.3", "1e", "x", ".", "1e999", "2f"],
    "bool": ["1", "0", "y", "''", "truee"],
    "str": ["{", ",", "=", "(", "/* c */ x"],
}


@dataclass
class Option:
    kind: str
    name: str
    flags: str = ""
    default: str = ""
    inner: list["Option"] = field(default_factory=list)


def quote(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


class Case:
    """A random schema, and the commands that are run on it."""

    def __init__(self, r: Random, root: str = "") -> None:
        self.r, self.root = r, root
        self.names = r.sample(NAMES, len(NAMES))
        self.options: list[Option] = []
        self.commands: list[str] = []
        self.faults = 0.01
        self.notes = 0.0

    def chance(self, p: float) -> bool:
        return self.r.random() < p

    def name(self) -> str:
        return self.names.pop() if self.names else f"o{self.r.randrange(10**6)}"

    def leaves(
        self, most: int, lists: float = 0.35, extra: tuple[str, ...] = (), kinds: list[str] = TYPES
    ) -> list[Option]:
        r, found = self.r, []
        for _ in range(r.randint(max(1, most - 2), most)):
            kind, flags = r.choice(kinds), r.choice(["", "", "", "", "n", *extra])
            if self.chance(lists):
                values = ", ".join(r.choices(GOOD.get(kind, GOOD["str"]), k=r.randint(0, 3)))
                found.append(
                    Option(kind, self.name(), flags + "l", r.choice(["", "{" + values + "}", "{" + values + "}"]))
                )
            else:
                found.append(Option(kind, self.name(), flags, self.plain(kind)))
        return found

    def plain(self, kind: str) -> str:
        pools = {"int": ["0", "7", "-3", "1000"], "float": ["0", "0.25", "-1.5", "8"], "bool": ["0", "1"]}
        return self.r.choice(pools.get(kind, ["", "text", 'q"\\', "a b"]))

    def section(self, choices: list[str], depth: int = 1, extra: tuple[str, ...] = ()) -> Option:
        option = Option("sec", self.name(), self.r.choice(choices), "", self.leaves(2, extra=extra))
        if depth and self.chance(0.45):
            option.inner.insert(self.r.randint(0, 1), self.section(choices, depth - 1, extra))
        return option

    def value(self, option: Option) -> str:
        kind = option.kind if option.kind in GOOD else "str"
        if self.chance(self.faults):
            return "bad" if "c" in option.flags else self.r.choice(BAD[kind])
        if kind == "int" and self.chance(0.3):
            return str(self.r.randint(-999, 99999))
        return self.r.choice(GOOD[kind])

    def spell(self, name: str) -> str:
        varies = "i" in self.root or ("g" not in self.root and self.chance(self.faults / 2))
        return self.r.choice([name, name.upper(), name.title()]) if varies else name

    def values(self, option: Option) -> str:
        items = [self.value(option) for _ in range(self.r.choice([0, 1, 1, 2, 2, 3]))]
        return self.r.choice([", ", ",", " ,\n"]).join(items) + "," * (bool(items) and self.chance(0.2))

    def statement(self, option: Option) -> str:
        r, name = self.r, self.spell(option.name)
        if option.kind == "sec":
            title = " " + quote(r.choice(TITLES[: r.choice([3, 9])])) if "t" in option.flags else ""
            body = self.body(option.inner, r.randint(0, 2))
            if "k" in option.flags:
                keys = r.choices(["k1", "K1", "k2", "other", "'a key'"], k=r.randint(0, 4))
                body += "".join(f" {key} = {r.choice(GOOD['str'])}\n" for key in keys)
            return f"{name}{title} {{ {body}}}"
        if option.kind == "func":
            return f"{name}({self.values(option)}{' x, y' * self.chance(0.02)})"
        if "l" in option.flags:
            values = self.value(option) if self.chance(0.2) else "{" + self.values(option) + "}"
            return name + r.choice([" = ", "=", " += ", "+="]) + values
        return name + r.choice([" = ", " = ", "=", "\t=\n"]) + self.value(option)

    def note(self) -> str:
        text = self.r.choice(
            ["note", "two words", "x = 1", "it's", "a # b", "a * b", "see a/b", f"n{self.r.randrange(99)}"]
        )
        forms = [
            "# @\n",
            "#@\n",
            "###  @ \n",
            "// @\n",
            "////@\t\n",
            "/* @ */",
            "/*@*/ ",
            "/** @ **/",
            "/*\n @\n more\n*/\n",
        ]
        return self.r.choice(forms).replace("@", text)

    def body(self, options: list[Option], count: int) -> str:
        text = ""
        for _ in range(count):
            while self.chance(self.notes):
                text += self.note()
            if "g" in self.root and self.chance(0.5):
                text += (
                    self.r.choice(["what = 1", "what = {1, 'b'}", "what={}", "what(a, b)", "what()", 'what = "}"'])
                    + "\n"
                )
            text += self.statement(self.r.choice(options)) + self.r.choice(["\n", "\n", " ", "\r\n"])
        return text

    def run(self, *words: object) -> None:
        self.commands += [*map(str, words), "", "", ""][:4]

    def parse(self, most: int = 5) -> None:
        self.run("parse", self.body(self.options, self.r.randint(max(1, most - 3), most)))

    def walk(self, selectors: bool = True, stop: float = 0) -> tuple[str, Option]:
        """A path to a leaf, or with the chance `stop` to a section's option."""
        r, path, option = self.r, "", self.r.choice(self.options)
        while option.kind == "sec" and not self.chance(stop):
            path += self.spell(option.name) + (self.selector(option) if selectors else "") + "|"
            option = r.choice(option.inner)
        return path + self.spell(option.name), option

    def selector(self, option: Option) -> str:
        if self.chance(0.3 if "m" in option.flags else 0.93):
            return ""
        if "t" not in option.flags:
            return "=" + self.r.choice(["0", "0", "1", "1", "2", "'0'", "-1", "x"])
        title = self.r.choice(TITLES[: self.r.choice([2, 3, 9])])
        return "=" + (quote(title) if "|" in title or self.chance(0.5) else title)

    def args(self) -> list[str]:
        def schema(options: list[Option]) -> list[str]:
            words = []
            for o in options:
                words += [o.kind, o.name, o.flags, o.default, *(schema(o.inner) if o.kind == "sec" else [])]
            return [*words, "end"]

        return [self.root, *schema(self.options), *self.commands]


def scalars(c: Case) -> None:
    c.options, c.faults = c.leaves(5, 0), 0.05
    c.parse()
    c.run("get", c.walk()[0])


def strings(c: Case) -> None:
    r = c.r
    c.options = c.leaves(3, 0.2, kinds=["str"])
    c.run("env", "CF_A", r.choice(["", "one", "a b", "${CF_B}", "\\n"]))
    shared = [
        "a",
        "Z",
        " ",
        "#",
        "//",
        "/*",
        "{}",
        "=",
        ",",
        "é",
        "\n",
        "\\\n",
        "\\\\",
        "\\n",
        "\\t",
        "\\q",
        "\\'",
        '\\"',
    ]
    variables = ["${CF_A}", "${CF_B}", "${CF_A:-d}", "${CF_B:-e f}", "${CF_B:-}"]
    escapes = [
        "\\r",
        "\\b",
        "\\f",
        "\\a",
        "\\e",
        "\\v",
        "\\101",
        "\\7z",
        "\\41-",
        "\\177",
        "\\x41",
        "\\x7e1",
        "\\x9z",
        "\\xz",
    ]
    escapes += ["'", "$x", "\\${CF_A}", "x" * 31]
    text = ""
    for option in c.options:
        single = "'" + "".join(r.choices([*shared, '"', "${CF_A}", "\\101"], k=r.randint(0, 6))) + "'"
        pieces = r.choices(shared + variables + escapes * 2, k=r.randint(0, 7))
        double = '"' + "".join(pieces) + (r.choice(["\\400", "\\8", "\\18", "\\0101"]) if c.chance(0.06) else "") + '"'
        name = r.choice([option.name, option.name, quote(option.name)])
        text += f"{name} = {r.choice([single, double, double, r.choice(variables + GOOD['str'])])}\n"
    c.run("parse", text + (c.options[0].name + r.choice([" = 'open", ' = "open']) if c.chance(0.03) else ""))


def lists(c: Case) -> None:
    c.options = c.leaves(3, 1)
    for _ in range(c.r.randint(1, 2)):
        c.parse(4)
    c.run("get", c.walk()[0])


def sections(c: Case) -> None:
    c.options = [c.section(["", "m", "mt", "mt", "mtu"]) for _ in range(c.r.randint(1, 2))]
    c.parse()


def paths(c: Case) -> None:
    c.options, c.faults = [c.section(["", "m", "mt", "mt"])], 0
    c.parse(7)
    for _ in range(6):
        path, option = c.walk(stop=0.3)
        if option.kind != "sec" or c.chance(0.3):
            c.run("get", path)
        elif c.chance(0.3):
            c.run("titled", path, c.r.choice(TITLES[:4]))
        else:
            c.run("print", path + c.selector(option))
    path, option = c.walk()
    if c.chance(0.3):
        c.run("parse", f"{quote(path)} = {c.value(option)}")
        c.run("get", path)


def comments(c: Case) -> None:
    c.root, c.notes = c.r.choice(["a", "a", "a", ""]), 0.5
    c.options = c.leaves(3) + [c.section(["", "m"], 0)] * c.r.randrange(2)
    c.parse()
    if c.chance(0.4):
        c.run("comment", c.walk(stop=0.5)[0], c.r.choice(["set here", " padded ", ""]))
    c.run("get", c.walk()[0])


def flags(c: Case) -> None:
    c.root = c.r.choice(["i", "i", "g", "ig", ""])
    c.options = c.leaves(3, extra=("d", "dx", "dx"))
    c.options.append(c.section(["", "mt"] if "g" in c.root else ["k", "mk", "mtk"], 0, ("dx",)))
    c.parse(6)
    c.run("get", c.walk()[0])


def callbacks(c: Case) -> None:
    c.options = [*c.leaves(3, extra=("c", "c", "c"), kinds=[*TYPES, "ptr"]), c.section(["", "m"], extra=("c",))]
    for _ in range(c.r.randint(1, 3)):
        c.run("validate", c.walk(False, 0.3)[0])
    gets = [c.walk()[0] for _ in range(2)]
    c.r.choice([c.options, c.options[-1].inner]).append(Option("func", c.name()))
    c.parse(6)
    for path in gets:
        c.run("get", path)


def setters(c: Case) -> None:
    r = c.r
    c.options, c.faults = c.leaves(3, 0.65) + [c.section([""], 0)] * r.randrange(2), 0
    if c.chance(0.4):
        c.run("guard", c.walk(False)[0])
    for _ in range(r.randint(2, 6)):
        path, option = c.walk(False)
        word = r.choice(["set", "set", "set", "setlist", "addlist", "multi", "parse"])
        if word == "parse":
            c.parse(1)
        elif word == "multi":
            texts = [x for x in GOOD[option.kind] if x[0] not in "'\""] + ["x", "1.5.", "08"]
            c.run(word, path, r.choice(texts), r.choice(["", r.choice(texts)]))
        else:
            c.run(
                word,
                path,
                c.plain(option.kind),
                r.choice([0, 0, 0, 1, 2, 5]) if word == "set" else c.plain(option.kind),
            )


def editing(c: Case) -> None:
    r = c.r
    c.root, c.faults = r.choice(["", "", "i"]), 0
    c.options = [c.section(["m", "mt", "mt"])]
    c.parse(6)
    for _ in range(r.randint(2, 5)):
        path, option = c.walk(stop=0.7)
        title = r.choice(TITLES[: r.choice([3, 9])])
        if option.kind != "sec":
            c.run("set", path, c.plain(option.kind), 0)
        elif "t" in option.flags and c.chance(0.4):
            c.run("add", path, title)
        else:
            c.run(
                *r.choice(
                    [
                        ("remove", path + c.selector(option)),
                        ("remove-at", path, r.randrange(4)),
                        ("remove-titled", path, title),
                    ]
                )
            )


def includes(c: Case) -> None:
    r = c.r
    c.faults = 0.003
    c.options = [*c.leaves(3, 0.6), c.section(["", "m"], 0)]
    section = c.options[-1]
    folders = r.choice([[], [], ["a", "b"], ["b", "a"], ["a"]])
    depth = r.choice([1, 1, 1, 2, 2, 2, 3, 3, 3, 10, 10, 11])
    for level in range(depth):
        for place in (
            r.sample(["a/", "b/", ""], r.choice([2, 3, 3, 3, 3]))
            if folders and depth < 4
            else [folders[0] + "/" if folders else ""]
        ):
            inner = f"include(f{level + 1})\n" * (level + 1 < depth)
            c.run(
                "file",
                f"{place}f{level}",
                c.body(c.options, depth < 4 or level > 7) + inner + c.body(c.options, depth < 3),
            )
    c.run("file", (folders[-1] + "/" if folders else "") + "part.conf", c.body(section.inner, 2))
    for folder in folders:
        c.run("search", folder)
    if c.chance(0.3):
        c.run("load", r.choice(["f0"] * 9 + ["absent"]))
    else:
        call = r.choice(["f0", '"f0"', "'f0',"] * 12 + ["", "f0, f0", "absent"])
        c.run("parse", c.body(c.options, 1) + f"include({call})\n{section.name} {{ include(part.conf) }}")
    c.options.append(Option("include", "include"))
    section.inner.append(Option("include", "include"))


def printing(c: Case) -> None:
    c.options, c.faults = [*c.leaves(3), c.section(["", "m", "mt"])], 0
    c.parse()
    for _ in range(c.r.randint(2, 4)):
        path, option = c.walk(stop=0.5)
        if c.chance(0.35):
            c.run("hide", path if option.kind == "sec" else "")
        elif option.kind != "sec" and c.chance(0.6):
            c.run("mask", path)
        else:
            c.run("option", path, c.r.randrange(4))


def syntax(c: Case) -> None:
    r = c.r
    c.options, c.faults = [*c.leaves(2), c.section(["", "m", "mt"]), Option("func", "run")], 0
    scalar, section = Option("int", c.name(), "", "3"), c.options[-2]
    c.options += [scalar, Option("str", "items", "l")]
    c.parse(3)
    c.run("print", "")
    opening = f"{section.name} {'t' * ('t' in section.flags)} {{"
    fine = [
        "",
        " \n",
        opening,
        opening + c.body(section.inner, 1),
        opening + "}#end",
        "items={a,}items+=b",
        "run(a,)run()",
    ]
    fine += ["@\n=\n1", "'@'=\"2\"items=x", "items = a//b #c", "items={'a'}/*c*/@=5", "items\n{}".replace("\n", "=\n")]
    faulty = [
        "}",
        "@",
        "@ =",
        "@ 1",
        "@ += 1",
        "@ = {1}",
        "@ = 1, 2",
        "items = {a b}",
        "items = {,}",
        "items = {a",
        "items = }",
    ]
    faulty += [
        "items = {a, # c\n b}",
        "run",
        "run(a b)",
        "run(,)",
        "run = 1",
        "run(a",
        "= 1",
        "nothing = 1",
        opening + "}}",
    ]
    faulty += [section.name + " = 1", f"{section.name} {'t' * ('t' not in section.flags)} {{}}", "run(a, b, c, d)"]
    c.run("parse", r.choice(r.choice([fine, faulty])).replace("@", scalar.name))


GROUPS = [
    scalars,
    strings,
    lists,
    sections,
    paths,
    comments,
    flags,
    callbacks,
    setters,
    editing,
    includes,
    printing,
    syntax,
]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            case = Case(rng)
            group(case)
            if group is not paths:
                case.run("print", "")
            yield {"group": group.__name__, "args": case.args()}
