# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": "#include <x>\nint a = 0x1F + 017; // note\n"},
    {"args": [], "stdin": 'p->q <<= 1.5e3f /* c */ "a\\n\\q";\n'},
    {"args": [], "stdin": "f('a', '\\n' ) .5 089\n"},
    {"args": [], "stdin": 'x = "\\x41";\n'},
]
OPERATORS = ["==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="]
OPERATORS += ["->", "<<=", ">>=", "=>", "...", *"+-*/%<>=!&|^~?:;,.(){}[]@"]


def token(rng: random.Random) -> str:
    pick = rng.random()
    if pick < 0.018:
        return rng.choice(["/* open", '"open', "'ab'", "''", '"\\u00e9"', "n" * 32, '"' + "s" * 33 + '"', "'\\q'"])
    if pick < 0.35:
        return rng.choice(OPERATORS)
    if pick < 0.5:
        return rng.choice(["x", "e", "_tmp1", "$v", "while", "café", "u8"])
    if pick < 0.75:
        n = rng.randrange(10 ** rng.randint(1, 6))
        return rng.choice(
            [f"{n}", f"{n}", f"0x{n:x}", f"0X{n:X}", f"0{n}", f"{n}.{n % 97}", f"{n}e-{n % 30}", f"{n}.", "0x", "7UL"]
        )
    if pick < 0.85:
        return (
            '"'
            + "".join(
                rng.choices(
                    ["a", " ", "\\n", "\\t", '\\"', "\\\\", "\\01", "\\a", "é", "//", "\n"], k=rng.randint(0, 4)
                )
            )
            + '"'
        )
    if pick < 0.92:
        return rng.choice(["'a'", "'\\n'", "'\\''", "'\\0'", "'\"'", "'\\f'"])
    return rng.choice(["/* c */", "/*/ \n*/", "// c\n", "#if x\n"])


def dense() -> Iterator[str]:
    """Yields texts that check many boundaries at once."""
    yield "99999999999999999999 1e999 1e+ 0xg 9223372036854775807 0x8000000000000000 0777 08 09.5 00 0 0.0 0e0 1E2 9E 1.e1"
    yield "0x0 0X9 0xaF 0xAf 0x1.8 0x1p3 0x/ 0x: 1/ 1: 9/ 10 2 3 4 5 6 7 8 190.5 1f 1d 1F 1D 0w 0y 0W 0Y 1x1 0b1 1-2"
    yield "n" * 31 + ' "' + "s" * 32 + '" "' + "\\n" * 32 + '" a ""'
    yield "a z A Z _ $ \x80 \U0010ffff \x7f \x01 \x0b \x0e ` { @ [ aazAZ09_$\x80 a` a{ a@ a[ a/ a: a\x7f a^ a%"
    for firsts in ("+-*/%^!", "&|<>="):
        yield "\n".join(" ".join(a + b + c for b in "+-&|<>=;" for c in ("", "=", b)) for a in firsts)
    escapes = [f"\\{letter}" for letter in "\\'\"tfnr0"]
    yield " ".join(f"'{escape}'; \"{escape}1\"" for escape in escapes) + " \"\\w\\1\\U\\é'\" '\x27' '\n' '\x7f' x"
    yield 'a\rb\r\nc\n\rd\r\re\n\nf\r\n\r\ng\n\r\nh\f i // c\rj # d\rk //\nl #\r\nm /*\r*/ n "\r" o\r\tp\n\x0bq'
    yield "/**/a/***/b/* * / **/c/ /d/ *e*/f// g"
    for last in [*"+-&|=!^%*/<>0", "<<", ">>", "<<=", "0x", "0x1", "12", "1.", "#", "/**/", '"s"']:
        yield f"x {last}"
    for fault in [
        "/*",
        "/*/",
        "/* *",
        '"',
        "'",
        "'a",
        "'\\x'",
        "'\\X41'",
        "'é'",
        '"\\X"',
        '"\\u"',
        "n" * 32,
        f'"{"s" * 33}"',
    ]:
        yield f"y\n {fault}"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in dense():
        yield {"args": [], "stdin": text}
    gaps = [" ", " ", " ", "", "", "", "\n", "\n", "\t", "\r\n", "\r", "\f"]
    while True:
        parts = [token(rng) + rng.choice(gaps) for _ in range(rng.randint(6, 24))]
        yield {"args": [], "stdin": "".join(parts) + "\n"}
