# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
"""Each expression is drawn with a function that evaluates it, so that any whose result rests on rounding is left out."""

import math
import operator
from collections.abc import Callable, Iterator
from functools import partial
from random import Random


def example(*words: str) -> dict[str, object]:
    return {"args": [words[0], *(x for word in words[1:] for x in [*word.split("\t"), "", ""][:3])]}


VISIBLE = [
    example("real", "var\ta\t2", "eval\t-a^2 + max(1, a, .5e1), a > 1 ? sqrt(a) : 0", "eval\ta = a*3\t2", "list"),
    example("real", "left\t<>\t5", "postfix\t{k}\t1", "prefix\t~\t2", "eval\t~1{k} <> 2*3", "eval\t2 3", "left\t+\t1"),
    example("int", "var\ta\t2.5", "eval\ta*0x10 % 7, #101 << 2, if(a > 2, -7/2, 1), !a | 4"),
    example("real", "var\tx\t1", "string\tname\tabc", "bulk\tr1(x) + s1(name, x)", "used\tx + y*_pi", "diff\tx^3\t2"),
]
Rows = dict[str, float]
Thunk = Callable[[Rows], float]
Node = tuple[str, Thunk]


class Rough(float):
    """A value that may differ in its last bits from one correct evaluation to another."""


def settle(value: float, *sources: float) -> float:
    if isinstance(value, complex) or not abs(value) < 1e5:
        raise ValueError
    rough = value * 1024 % 1 or any(isinstance(x, Rough) for x in sources)
    return Rough(value) if rough else float(value)


def exact(*values: float) -> None:
    if any(isinstance(x, Rough) for x in values):
        raise ValueError


def smooth(function: Callable[..., float]) -> Callable[..., float]:
    def call(*xs: float) -> float:
        value = function(*xs)
        for step in (-1e-9, 1e-9):
            if abs(function(*(x + step for x in xs)) - value) > 1e-6:
                raise ValueError
        return Rough(settle(value))

    return call


def plain(function: Callable[..., float]) -> Callable[..., float]:
    return lambda *xs: settle(function(*xs), *xs)


def sharp(function: Callable[..., float]) -> Callable[..., float]:
    def call(*xs: float) -> float:
        exact(*xs)
        return settle(function(*xs))

    return call


def truth(x: float) -> bool:
    if 0 < abs(x) < 1:  # The optimizer cuts constants to integers first.
        raise ValueError
    return x != 0


def divide(a: float, b: float) -> float:
    return settle(a / b, a, b) if abs(math.frexp(b)[0]) == 0.5 else smooth(operator.truediv)(a, b)


def power(a: float, b: float) -> float:
    if not isinstance(b, Rough) and b in range(6):
        return settle(a**b, a)
    if a < 0.01:
        raise ValueError
    return smooth(math.pow)(a, b)


def weigh(*xs: float) -> float:
    return 1 + sum(k * x for k, x in enumerate(xs, 1))


def nearest(x: float) -> int:
    return int(x + math.copysign(0.5, x))


def whole(function: Callable[..., float]) -> Callable[..., float]:
    return sharp(lambda *xs: function(*map(nearest, xs)))


def small(a: int, b: int, function: Callable[[int, int], int]) -> int:
    if not 0 <= b < 12 or (a < 0 and function is operator.lshift):
        raise ValueError
    return function(a, b)


Table = dict[str, tuple[int, Callable[..., float]]]
ORDER = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "==": operator.eq, "!=": operator.ne}
ARITHMETIC: Table = {"+": (5, plain(operator.add)), "-": (5, plain(operator.sub)), "*": (6, plain(operator.mul))}
ARITHMETIC |= {"/": (6, divide), "^": (7, power)}
LOGIC: Table = {name: (4, sharp(f)) for name, f in ORDER.items()}
LOGIC |= {"&&": (2, sharp(lambda a, b: truth(a) & truth(b))), "||": (1, sharp(lambda a, b: truth(a) | truth(b)))}
INTEGER: Table = {name: (4, whole(f)) for name, f in ORDER.items()}
INTEGER |= {"+": (5, whole(operator.add)), "-": (5, whole(operator.sub)), "*": (6, whole(operator.mul))}
INTEGER |= {"/": (6, whole(lambda a, b: int(a / b))), "%": (6, whole(math.fmod))}
INTEGER |= {"&": (3, whole(operator.and_)), "|": (3, whole(operator.or_))}
INTEGER |= {"&&": (3, whole(lambda a, b: bool(a and b))), "||": (3, whole(lambda a, b: bool(a or b)))}
SHIFTS: Table = {"<<": (7, whole(partial(small, function=operator.lshift)))}
SHIFTS |= {">>": (7, whole(partial(small, function=operator.rshift)))}
# For functions, the number is that of the arguments, or -1 for any.
FOLDS: Table = {"sum": (-1, plain(lambda *xs: sum(xs))), "min": (-1, plain(lambda *xs: min(xs)))}
FOLDS |= {"max": (-1, plain(lambda *xs: max(xs)))}
SIMPLE: Table = FOLDS | {"abs": (1, plain(abs)), "avg": (-1, plain(lambda *xs: sum(xs) / len(xs)))}
SIMPLE |= {"sign": (1, sharp(lambda x: (x > 0) - (x < 0))), "rint": (1, sharp(lambda x: math.floor(x + 0.5)))}
CURVES: Table = {"ln": (1, smooth(math.log)), "atan2": (2, smooth(math.atan2))}
for NAME in [
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "sinh",
    "cosh",
    "tanh",
    "asinh",
    "acosh",
    "atanh",
    "exp",
    "sqrt",
    "log2",
    "log10",
    "log",
]:
    CURVES[NAME] = (1, smooth(getattr(math, NAME)))


class Case:
    def __init__(self, r: Random, kind: str = "real") -> None:
        self.r, self.args = r, [kind]
        self.values: Rows = {}
        self.names: Rows = {}
        self.binary, self.functions = dict(ARITHMETIC), dict(SIMPLE)
        self.prefixes: Table = {"-": (6, plain(operator.neg)), "+": (6, plain(operator.pos))}
        self.postfixes: Table = {}
        self.right = {"^"}
        self.numbers = ["0", "1", "1", "2", "2", "3", "4", "5", "8", "10", "0.5", "1.5", ".25", "2."]
        self.strings: dict[str, str] = {}
        self.point, self.comma, self.needs = ".", ",", ""
        self.calls, self.choices, self.stores, self.reads, self.signs = 0.12, 0.0, 0.0, 0.4, 0.15
        self.printed: list[list[float]] = []
        for name in r.sample(["a", "b", "x", "y2", "_v", "Long_name"], r.randint(1, 3)):
            self.var(name)

    def chance(self, p: float) -> bool:
        return self.r.random() < p

    def run(self, *words: object) -> None:
        self.args += [*map(str, words), "", ""][:3]

    def var(self, name: str) -> None:
        self.values[name] = self.r.choice([0, 1, 2, 3, 4, 7, -1, -2, 0.5, 2.5, -1.5])
        self.run("var", name, self.values[name])

    def call(self, depth: int) -> Node:
        name = self.r.choice(list(self.functions))
        count, function = self.functions[name]
        nodes = [
            self.part(depth - 1, 1 if count > 2 else 2) for _ in range(self.r.randint(1, 4) if count < 0 else count)
        ]
        texts, extra = [text for text, _ in nodes], 0
        if name[0] == "s" and name[1].isdigit():
            text = self.r.choice(list(self.strings))
            texts.insert(0, text)
            extra = ord((self.strings[text] or "\0")[0]) + 10 * len(self.strings[text])
        per_row = 100 * (name[0] == "r" and name[1].isdigit())

        def evaluate(rows: Rows) -> float:
            value = function(*[thunk(rows) for _, thunk in nodes])
            return settle(value + extra + per_row * rows[""], value)

        return f"{name}({(self.comma + ' ').join(texts)})", evaluate

    def primary(self, depth: int) -> Node:
        r = self.r
        if depth > 0 and self.functions and self.chance(self.calls):
            return self.call(depth)
        if depth > 0 and self.chance(0.2 + self.stores / 3):
            text, thunk = self.part(depth - 1, 3, True)
            return f"({text})", thunk
        if self.names and self.chance(0.25):
            name, value = r.choice(list(self.names.items()))
            return name, lambda _: settle(value)
        if self.values and self.chance(self.reads):
            name = r.choice(list(self.values))
            return name, lambda rows: rows[name]
        number = r.choice(self.numbers)
        return number.replace(".", self.point), lambda _: settle(float(number))

    def chain(self, depth: int, most: int) -> Node:
        r, text = self.r, ""
        items: list[tuple[str, Thunk, str]] = []
        for left in reversed(range(r.randint(max(1, most - 2), most))):
            prefix = r.choice(list(self.prefixes)) if self.prefixes and self.chance(self.signs) else ""
            word, thunk = self.primary(depth)
            if self.postfixes and self.chance(0.3):
                postfix = r.choice(list(self.postfixes))
                word, thunk = word + postfix, apply(self.postfixes[postfix][1], thunk)
            sign = r.choice(list(self.binary)) if left else ""
            gap = " " if sign.isalpha() else r.choice(["", "", " ", " ", " ", "\t"]) * bool(sign)
            text += prefix + word + gap + sign + gap
            items.append((prefix, thunk, sign))
        at = 0

        def climb(least: int, skip: bool = False) -> Thunk:
            nonlocal at
            prefix, result, _ = items[at]
            if prefix and not skip:
                level, function = self.prefixes[prefix]
                result = apply(function, climb(level + 1, True))
            while (sign := items[at][2]) and self.binary[sign][0] >= least:
                level, function = self.binary[sign]
                at += 1
                result = apply(function, result, climb(level + (sign not in self.right)))
            return result

        return text, climb(0)

    def part(self, depth: int, most: int, top: bool = False) -> Node:
        if top and self.chance(self.stores):
            name = self.r.choice(list(self.values))
            source, compute = self.part(depth, most)

            def store(rows: Rows) -> float:
                rows[name] = compute(rows)
                return rows[name]

            return f"{name} = {source}", store
        text, thunk = self.chain(depth, most)
        if depth > 0 and self.chance(self.choices):
            (yes, first), (no, second) = self.part(depth - 1, 2), self.part(depth - 1, 2)

            def choose(rows: Rows) -> float:
                condition = thunk(rows)
                exact(condition)
                if self.args[0] == "int":  # The original may compute a branch that is not taken.
                    first(dict(rows))
                    second(dict(rows))
                return first(rows) if condition else second(rows)

            return f"{text} ? {yes} : {no}", choose
        return text, thunk

    def evaluate(self, command: str = "eval", depth: int = 2, most: int = 4, parts: int = 1, times: int = 1) -> None:
        while True:
            nodes = [self.part(depth, most, True) for _ in range(parts)]
            rows = {**self.values, "": 0}
            if self.needs not in nodes[0][0]:
                continue
            try:
                if command == "bulk":
                    table = [{**{k: v + i for k, v in self.values.items()}, "": i} for i in range(4)]
                    results = [[thunk(row) for _, thunk in nodes][-1] for row in table]
                    rows = table[0]
                elif command == "diff":
                    f = [nodes[0][1]({**rows, "x": times + step}) for step in (0.5, 0.25, -0.25, -0.5)]
                    results = [(-f[0] + 8 * f[1] - 8 * f[2] + f[3]) / 3]
                else:
                    results = [thunk(rows) for _ in range(times) for _, thunk in nodes]
            except (ValueError, ArithmeticError):
                continue
            if all(abs(abs(x) * 1e6 % 1 - 0.5) > 0.02 for x in [*results, *rows.values()]):
                break
        self.values = {name: rows[name] for name in self.values}
        self.printed.append(results)
        self.run(command, (self.comma + " ").join(text for text, _ in nodes), times)

    def several(self, depth: int = 2, most: int = 4) -> None:
        for _ in range(self.r.randint(2, 3)):
            self.evaluate(depth=depth, most=most)

    def maybe_slow(self) -> None:
        if self.chance(0.25):
            self.run("optimize", "", 0)


def apply(function: Callable[..., float], *thunks: Thunk) -> Thunk:
    return lambda rows: function(*[thunk(rows) for thunk in thunks])


def arithmetic(c: Case) -> None:
    c.numbers += ["1e2", "2.5E-1", "1e+1", "007", "0.1", "3.75", "12.5e0"]
    c.reads, c.signs = c.r.choice([0.1, 0.5, 0.7]), 0.25
    c.maybe_slow()
    c.several(1, 5)
    c.evaluate(depth=0, most=3)


def functions(c: Case) -> None:
    c.functions, c.calls, c.names = SIMPLE | CURVES, 0.75, {"_pi": 3.141592653589, "_e": math.e}
    c.numbers += ["0.3", "0.9", "0.75"]
    c.several(2, 2)
    c.evaluate(depth=1, most=1, parts=2)


def logic(c: Case) -> None:
    c.binary = LOGIC | {name: ARITHMETIC[name] for name in "+-*"}
    c.maybe_slow()
    c.evaluate(depth=0, most=2, parts=4)
    c.evaluate(depth=1, most=4, parts=3)


def conditionals(c: Case) -> None:
    c.binary, c.choices, c.needs = ARITHMETIC | LOGIC, 0.65, "?"
    c.several(3 if c.chance(0.2) else 2, 2)


def assignment(c: Case) -> None:
    c.binary, c.stores, c.choices = ARITHMETIC | {name: LOGIC[name] for name in ("&&", "||", "<")}, 0.65, 0.2
    for _ in range(2):
        c.evaluate(most=2, parts=c.r.randint(1, 3), times=c.r.randint(1, 3))
    c.run("list")


def operators(c: Case) -> None:
    r = c.r
    for name in r.sample(["<>", "%", "**", "mod", "and", "<<", "$", "%%"], r.randint(1, 3)):
        right = c.chance(0.35)
        c.binary[name] = (r.choice([3, 8] if right else [1, 2, 4, 5, 6, 9]), plain(weigh))
        c.right |= {name} if right else set()
        c.run("right" if right else "left", name, c.binary[name][0])
    for name in r.sample(["~", "!", "~~", "-"], r.randint(0, 2)):
        c.prefixes[name] = (r.choice([2, 5, 6, 10]), plain(lambda x: 3 - x))
        c.run("prefix", name, c.prefixes[name][0])
    for name in r.sample(["{m}", "{mm}", "'", "''", "#"], r.randint(0, 2)):
        scales = r.randrange(2)
        c.postfixes[name] = (0, plain((lambda x: x * 4) if scales else (lambda x: x + 0.5)))
        c.run("postfix", name, scales)
    c.binary["<"], c.signs = LOGIC["<"], 0.25
    c.several(1, 5)


def callbacks(c: Case) -> None:
    c.functions = {f"f{n}": (n, plain(weigh)) for n in range(11)}
    c.functions |= {f"u{n}": (n, plain(lambda *xs: 7 + weigh(*xs))) for n in range(11)}
    c.calls, c.reads = 0.8, c.r.choice([0, 0.4])
    c.several(1, 2)


def strings(c: Case) -> None:
    c.functions, c.calls = {f"s{n}": (n, plain(weigh)) for n in range(6)}, 0.8
    for text in c.r.sample(["", "a", "hello", "1+2", 'q"t', '"', "x, y)", "a\\b", " pad ", "?:"], 3):
        c.strings['"' + text.replace('"', '\\"') + '"'] = text
    for name in c.r.sample(["name", "str_1"], c.r.randint(0, 2)):
        c.strings[name] = c.r.choice(["", "text", 'a"b', "Z"])
        c.run("string", name, c.strings[name])
    c.several(c.r.choice([1, 1, 2]), 2)


def integers(c: Case) -> None:
    r = c.r
    c.args[0], c.choices, c.calls = "int", 0.1, 0.25
    c.numbers = ["0", "1", "1", "2", "3", "5", "7", "12", "100", "09"]
    c.names = {f"0x{n:{r.choice('xX')}}": n for n in r.sample(range(300), 2)} | {
        f"#{n:03b}": n for n in r.sample(range(40), 2)
    }
    c.prefixes = {"-": (6, whole(operator.neg)), "!": (6, whole(operator.not_))}
    c.functions = FOLDS | {"abs": (1, whole(abs)), "sign": (1, whole(lambda x: (x > 0) - (x < 0)))}
    c.functions["if"] = (3, whole(lambda condition, a, b: a if condition == 1 else b))
    for _ in range(3):
        extra: Table = r.choice([SHIFTS, {"^": (7, whole(partial(small, function=operator.pow)))}])
        c.binary = {name: INTEGER[name] for name in r.sample(list(INTEGER), 5) + list("+/%")} | extra
        c.evaluate(depth=1, most=3, parts=2)


def bulk(c: Case) -> None:
    c.var("x")
    if c.chance(0.35):
        c.reads, c.functions, c.calls = 0.7, SIMPLE | CURVES, 0.3
        for _ in range(2):
            c.evaluate("diff", 1, times=c.r.randint(-1, 3))
    else:
        c.functions, c.calls, c.reads = {f"r{n}": (n, plain(weigh)) for n in range(1, 11)}, 0.45, 0.6
        c.stores, c.choices = 0.3, 0.15
        c.evaluate("bulk", 1, 3, c.r.randint(1, 2))
    c.run("list")


def variables(c: Case) -> None:
    r = c.r
    c.choices, c.reads = 0.2, 0.7
    for name in r.sample(["k", "_pi", "sin", "a"], r.randint(0, 2)):
        c.names[name] = r.choice([2, -3, 0.5])
        c.values.pop(name, None)
        c.run("const", name, c.names[name])
    c.values |= {name: len(name) for name in r.sample(["new", "N", "z_9", "cos", "other"], 2)}
    made = c.chance(0.5)
    if made:
        c.run("factory")
    c.run("used", c.part(2, 3)[0])
    if made:
        c.evaluate(depth=1)
    else:
        c.run("remove", r.choice([*c.values, "k"]))
        c.run("used", c.part(1, 4)[0])
    c.run("list")


def definitions(c: Case) -> None:
    r = c.r
    names = [
        "a",
        "k",
        "sin",
        "_pi",
        "f1",
        "op",
        "op",
        "9x",
        "",
        "a b",
        "v1",
        "%",
        "~",
        "-",
        "+",
        "<=",
        "{u}",
        "w" * 100,
        "w" * 101,
    ]
    pool = r.sample(names, 3)
    for _ in range(r.randint(3, 6)):
        kind, name = r.choice(["var", "const", "string", "fun", "left", "right", "prefix", "postfix"]), r.choice(pool)
        if len(name) <= 100 or kind not in ("fun", "string"):
            c.run(kind, name, r.randint(1, 6))
    c.run("list")


def settings(c: Case) -> None:
    r = c.r
    pick = r.randrange(3)
    if pick == 0:
        c.point, c.comma = r.choice([",;", ",;", ".;"])
        c.run("separators", c.point + c.comma)
        c.calls = 0.4
        c.evaluate(parts=2, most=3, depth=1)
        c.run("eval", r.choice(["1.5", "1,5", "max(1,2)", "max(1;2)", "1;2"]))
        c.run(*r.choice([("reset-locale",), ("reset-locale",), ("separators", ",,")]))
        c.run("eval", "min(1.5, 2)" if c.chance(0.7) else "3")
    elif pick == 1:
        c.run("octal")
        c.names = {f"@{n:o}": n for n in r.sample(range(99), 3)}
        c.run(r.choice(["copy", "optimize"]))
        c.several(1)
    else:
        c.evaluate(depth=1)
        for words in [
            ("var", "q", 2),
            ("const", "k", 3),
            ("string", "t", "ab"),
            ("fun", "g"),
            ("left", "%", 6),
            ("postfix", "'"),
        ]:
            c.run(*words)
        for _ in range(r.randint(1, 2)):
            c.run(
                *r.choice(
                    [("copy",), *(("clear", kind) for kind in ["var", "const", "fun", "binary", "prefix", "postfix"])]
                )
            )
        for text in r.sample(["q", "k", "_e", "s0(t)", "g(2)", "abs(2)", "2%3", "-1", "2-1", "1'", "+2"], 7):
            c.run("eval", text)


FAULTS = """|@ @|@ +|* @|@ * / 2|(@|@)|()|(@, 1)|@,|, @|@,, 1|--1|-+(@)|2 * - - 1|2(@)|(@)2|(@)(1)|2 q|q q|q abs(1)|unknown|Q
|nothing(@)|abs (@)|abs|abs()|abs(@, 1)|atan2(@)|f0(1)|f3(1, @)|sum()|min(@,)|q(1)|@ ? 1|@ : 1|? 1 : 2|@ ? : 1|@ ? 1 :|@ ? 1 : 2 : 3
|@ ? (1 : 2)|1 = @|_pi = @|q + 1 = @|q = q = @|q =|"s"|@ + "s"|"a" + "b"|abs("s")|s0(@)|s0()|s1("s")|s1(@, "s")|s1("a", "b")|s0("open)
|s0("a" "b")|1 "s"|@, "s"|1.2.3|1e|@ & 1|@ ! 1|@ $|[@]|@ = = 1|@ < > 1|q = 9, (@""".replace("\n", "").split("|")
SOUND = [
    "((@))",
    " @\n",
    "1--(@)",
    "-(-(@))",
    "+(@)",
    "1++(@)",
    "2*-(@)",
    "q = (q = @)",
    "abs( @ )",
    "f0( ) + (@)",
    "@,1",
]


def faults(c: Case) -> None:
    c.run("var", "q", 1)
    c.values.clear()
    c.binary = {name: ARITHMETIC[name] for name in "+-*"}
    c.functions = FOLDS
    for _ in range(4):
        text = c.chain(1, 2)[0]
        form = c.r.choice(FAULTS if c.chance(0.6) else SOUND)
        c.run("eval", form.replace("@", f"({text})" if "@ @" in form else text))
    c.run("list")


GROUPS = [
    arithmetic,
    functions,
    logic,
    conditionals,
    assignment,
    operators,
    callbacks,
    strings,
    integers,
    bulk,
    variables,
]
GROUPS += [definitions, settings, faults]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            case = Case(rng)
            group(case)
            yield {"group": group.__name__, "args": case.args}
