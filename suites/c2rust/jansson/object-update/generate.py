# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterable, Iterator

from inputs import compact, tree

KEYS = ["a", "b", "c", "A", "id"]
LEAVES = [0, 1, -7, 42, "x", "yes", True, False, None, "", "a b", 'é"\n', 2**40]
OPERATIONS = ["update", "existing", "missing", "recursive", "delete", "equal"]
EDGES = " !~\x7f\x80\u07ff\u0800\ud7ff\ue000\uffff\U00010000\U0010ffff"
BAD_VALUES = [
    "",
    "tru",
    "nullx",
    "Z",
    "01",
    "-01",
    "-",
    "-a",
    "+1",
    "1 2",
    "é",
    '"a',
    '"\x1f"',
    '"\n"',
    '"\\x"',
    '"\\',
    "[1",
    "[1,]",
]
BAD_VALUES += [
    "[1 2]",
    "[1}",
    "[,]",
    "{1:2}",
    '{"a"}',
    '{"a",1}',
    '{"a":1,}',
    '{"a":1]',
    "1}",
    str(2**63),
    str(-(2**63) - 1),
]

VISIBLE = [
    {"args": ['{"b":1,"a":2}', "update", '{"c":3,"b":4}', "existing", '{"a":null,"z":0}', "missing", '{"a":1,"d":[]}']},
    {"args": ['{"a":{"x":1,"y":[1]}}', "recursive", '{"a":{"y":[2],"z":null},"b":{}}']},
    {"args": ['{"a":1,"b":2}', "equal", '{"b":2,"a":1}', "delete", '"a"', "update", '{"a":1}']},
    {"args": ['{"a":1}', "delete", '"A"', "update", "[1]", "equal", '{"a":true}']},
]


def members(rng: random.Random, depth: int) -> dict[str, object]:
    return {
        key: members(rng, depth - 1) if depth and rng.random() < 0.4 else tree(rng, rng.choice([0, 0, 1]), KEYS, LEAVES)
        for key in rng.sample(KEYS, rng.randint(1, 3))
    }


def each(operation: str, operands: Iterable[str]) -> list[str]:
    return [arg for operand in operands for arg in (operation, operand)]


def dense(rng: random.Random) -> Iterator[list[str]]:
    """Yields the arguments of cases that check many boundaries at once."""
    text = f'"{EDGES}/\\/\\"\\\\\\b\\f\\n\\r\\t"'
    spaced = f' {{\t{text} :\r\n[ {text} , -0 , 9, 10, {2**63 - 1}, {-(2**63)} ] , "" : {{ }} , "a":1,"a":[ ] }} '
    yield [spaced, "update", "{}", "equal", spaced, "delete", text, "delete", '""', "delete", '"a"', "delete", '"a"']
    yield ['{"a":1}', *each("update", [f'{{"b":{value}}}' for value in BAD_VALUES]), "update", '{"b":2}']
    for operation in OPERATIONS:
        yield ['{"1":1}', *each(operation, ["", "{", "1", '"1', '"1" 1', "[]", "null", "{} x", '{"1":', "{}", '"1"'])]
    values = [
        0,
        1,
        -1,
        "",
        "a",
        "b",
        "ab",
        True,
        False,
        None,
        [],
        [0],
        [1],
        [0, 1],
        [0, 0],
        {},
        {"a": 0},
        {"a": 1},
        {"b": 0},
    ]
    values += [{"a": 0, "b": 0}]
    for some in (values[:10], values[10:]):
        others = each("equal", [compact({"k": other}) for other in values])
        yield ["{}", *[arg for value in some for arg in ("update", compact({"k": value}), *others)]]
    # These keys are prefixes of each other, and enough to make the table grow several times.
    keys = ["abcdefghijklmnopqrstuvwxyz0123456789"[:size] for size in range(37)]
    for operation in OPERATIONS[:4]:
        start, operand = (
            {key: {key[-1:]: [mark] * (len(key) % 11)} for key in rng.sample(keys, 20)} for mark in (0, 1)
        )
        deletions = each("delete", map(compact, rng.sample(keys, 12)))
        yield [compact(start), operation, compact(operand), *deletions, "missing", compact(start)]
    shared = {"a": {"b": {"c": {"d": 1}}, "e": {}}, "f": {"g": 1}}
    yield [compact(shared), *each("recursive", [compact(shared), '{"a":{"b":{"c":{"x":2}},"e":3},"f":{"g":{"h":4}}}'])]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in dense(rng):
        yield {"args": args}
    while True:
        start = members(rng, 1)
        args = [compact(start)]
        if rng.random() < 0.3:
            other = dict(reversed(start.items()))
            args += ["equal", compact(other | rng.choice([{}, {}, {"a": 1}]))]
        if rng.random() < 0.3:
            args += ["delete", compact(rng.choice([*start, *start, "c"]))]
        for _ in range(rng.randint(1, 3)):
            operand = members(rng, 1) if rng.random() < 0.95 else rng.choice([[], None, 3])
            args += [rng.choice(["update", "existing", "missing", "recursive", "recursive"]), compact(operand)]
        yield {"args": args}
