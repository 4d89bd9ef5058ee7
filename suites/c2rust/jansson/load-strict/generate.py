# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import real, string, text

VISIBLE = [
    {"args": [], "stdin": '{"a": [1, 2.5, null], "é": "x\\n", "a": true}\n'},
    {"args": ["any", "prefix", "reals"], "stdin": " -12 rest"},
    {"args": ["nul"], "stdin": '["\\u0000\\ud83d\\ude00", {}, -0]'},
    {"args": [], "stdin": '{"é": 1,\n "b": [1.e3]}'},
]
BAD = ["01", "-", "1e+", "tru", "é", '"\\x"', '"\\u12g4"', '"\\udc00"', '"\\ud800\\u0041"', '"a\tb"', '"a\n', "1e999"]
BAD += ["9223372036854775808", "-9223372036854775809", '"\\u0000"', "", "1 2", '"open', "]", "}"]


def atom(rng: random.Random) -> str:
    if rng.random() < 0.015:
        return rng.choice(BAD)
    number = str(rng.randint(-(10 ** rng.randint(0, 18)), 10 ** rng.randint(0, 18)))
    return rng.choice([number, real(rng), string(rng), rng.choice(["true", "false", "null", "-0", "1e-400"])])


EDGES = " ~\x7f\x80\xbf\xc0\u07ff\u0800\u0fff\u1000\ud7ff\ue000\uffff\U00010000\U0003ffff\U00100000\U0010ffff"
ESCAPES = ["0001", "007f", "0080", "07FF", "0800", "d7ff", "E000", "ffff", "09aA", "fF90", "0555", "AAAA", "5555"]
ESCAPES += ["d800\\udc00", "dbff\\udfff", "D955\\uDEAA", "daaa\\udd55"]
NUMBERS = "0, -0, 9, -9, 10, 9223372036854775807, -9223372036854775808, 0.0, -0.0, 0e0, 0E+0, 1e-0, 90.09e09, 5e-324"
NUMBERS += ", 1.7976931348623157e308, -1.7976931348623157E+308, -1e-999, 0.1234567890123456789012345678901234567890"
# Each of these has one fault.
FAULTY = [
    *[
        "",
        "1",
        "[",
        "[1,",
        "[1",
        "[1,]",
        "[1}",
        "[:]",
        "{",
        '{"a"',
        '{"a" 1}',
        '{"a":',
        '{"a":1',
        '{"a":1,}',
        '{"a":1]',
        "[] x",
    ],
    *["[-]", "[-a]", "[00]", "[-09]", "[1.]", "[1.:]", "[1e/]", "[1E-]", "[-1e999]", "[1e309]"],
    *["[9223372036854775808]", "[-9223372036854775809]", "[truE]", "[nullzAZa]", "[falsey{", "[Z@", "[`", "[\x7f"],
    *[f'\r\n["{EDGES}",\n "{EDGES}", \U0010ffff]', "[\x80]", "[" + "x" * 20, "[" + "x" * 21],
    *['["a', '["a\n"]', '["a\x1f"]', '["\\', '["\\a"]', '["\\u', '["\\u123"]', '["\\u00g0"]', '["\\u0G"]', '["\\u:"]'],
    *['["\\ud800"]', '["\\udbff\\n"]', '["\\ud800\\udbff"]', '["\\udbff\\ue000"]', '["\\udc00"]', '["\\udfff"]'],
    *['["\\ud800xu"]', '["a\\u0000"]', '{"k\\u0000":1}'],
]


def dense() -> Iterator[tuple[list[str], str]]:
    """Yields options and texts that check many boundaries at once."""
    escaped = ", ".join(f'"\\u{digits}x"' for digits in ESCAPES)
    yield [], f' \t\r\n{{"{EDGES}": ["{EDGES}", {escaped}, "\\"\\\\\\/\\b\\f\\n\\r\\t", ""]}}\r\n\t '
    yield [], f"[{NUMBERS}]"
    yield ["reals"], f"[{NUMBERS}, 9223372036854775808]"
    # These keys are prefixes of each other, and enough to make the table grow several times.
    members = [f'"{"abcdefghijklmnopqrstuvwxyz0123456789"[:size]}": {size}' for size in range(37)]
    yield ["unique"], "{" + ",".join(members) + "}"
    yield [], "{" + ",".join(members + [member + ".5" for member in members[::-1]]) + "}"
    yield ["unique"], "{" + ",".join([*members, members[13]]) + "}"
    yield [], "[" * 40 + "{}" + "]" * 40
    yield ["nul"], '{"a": "\\u0000b", "\\u0000": 1}'
    for source in ["true1", "1.5é", "0x", '"a""b"']:
        yield ["any", "prefix"], source


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args, source in [*dense(), *[([], source) for source in FAULTY]]:
        yield {"args": args, "stdin": source}
    while True:
        args = [word for word in ["any", "unique", "prefix", "reals", "nul"] if rng.random() < 0.18]
        keys = [*"abcdefghijk", "key", "é", "\\u0061", ""]
        source = text(rng, rng.choice([0, 2]) if "any" in args else 2, keys, atom)
        if rng.random() < 0.03:
            source = source[: rng.randrange(len(source) + 1)]
        elif rng.random() < (0.7 if "prefix" in args else 0.03):
            source += rng.choice([" x", "[]", "\n,"])
        yield {"args": args, "stdin": source + rng.choice(["", "\n"])}
