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


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["99999999999999999999 1e999 1e+ 0xg", "n" * 31 + ' "' + "s" * 32 + '"', "a+++b>>>=c"]:
        yield {"args": [], "stdin": text + "\n"}
    while True:
        parts = [token(rng) + rng.choice([" ", " ", " ", "", "", "\n", "\t"]) for _ in range(rng.randint(6, 16))]
        yield {"args": [], "stdin": "".join(parts) + "\n"}
