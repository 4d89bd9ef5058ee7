# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, tree

KEYS = ["id", "name", "x", "y", "tags", "on"]
LEAVES = [1, -20, 2.5, 1.0, "s", "", True, False, None]

VISIBLE = [
    {"args": ['{"id":1,"tags":["a",2.5]}', "strict", "{s:i, s:[sF], s?b}", "id,tags,on", "loose", "{s:o}", "tags"]},
    {"args": ['{"x":1,"y":2,"on":true}', "strict", "{si}", "y", "loose", "{s:f}", "x", "loose", "{s: i}", "id"]},
    {"args": ["[1,null]", "loose", "[i!]", "", "strict", "[i*]", "", "loose", "[i n s]", ""]},
    {"args": ["[{}]", "loose", "[{i}]", "", "loose", "[o", "", "loose", "[]]", "", "loose", "[!o]", ""]},
]


def describe(rng: random.Random, value: object, names: list[str]) -> str:
    if rng.random() < 0.05:
        return rng.choice([*"sifFbnoOoOx", "[]", "{}"])
    if not isinstance(value, list | dict):
        return rng.choice({bool: "b", int: "iIF", float: "fF", str: "s"}.get(type(value), "n"))
    parts = []
    if isinstance(value, list):
        parts = [describe(rng, item, names) for item in value[: rng.choice([1, 4, 4, 4, 4])]]
        parts += ["i"] * (rng.random() < 0.05)
    else:
        for key in rng.sample(KEYS, len(KEYS)):
            if rng.random() < (0.9 if key in value else 0.08):
                names.append(key)
                mark = "?" if rng.random() < (0.15 if key in value else 0.75) else rng.choice(["", ":", ": "])
                parts.append("s" + mark + describe(rng, value.get(key, [1]), names))
    parts += rng.choice([[]] * 20 + [["!"], ["*"]] * 4 + [["!", "n"]])
    opener, closer = "[]" if isinstance(value, list) else "{}"
    return opener + rng.choice(["", ",", ", "]).join(parts) + closer


def checks(source: str, patterns: list[str], names: str = "") -> dict[str, object]:
    """A case that tries each format in both modes."""
    return {
        "args": [
            source,
            *(arg for pattern in patterns for mode in ("strict", "loose") for arg in (mode, pattern, names)),
        ]
    }


def dense() -> Iterator[dict[str, object]]:
    values = [*"siIfFbnoOx]}!*?", "[]", "{}", " ,:n"]
    for source in ["0", "-0.5e+1", '"a ~"', "true", "false", "null", " [ ]\t", "\r\n{ }"]:
        yield checks(source, values)
    yield checks(
        f"[{2**63 - 1}, {-(2**63)}, 9E-2, 10.0]",
        [
            "[]",
            "[i]",
            "[iIf]",
            "[iiff]",
            "[iiffo]",
            "[iiffx]",
            "[i!]",
            "[i*]",
            "[!]",
            "[*]",
            "[!!]",
            "[*i]",
            "[i",
            "[",
            "[i}",
            "[*] ,",
            "[*]]",
        ],
    )
    members = [
        "{}",
        "{!}",
        "{*}",
        "{si}",
        "{s?i}",
        "{si!}",
        "{si*}",
        "{sisi}",
        "{sis?i!}",
        "{sisis?i}",
        "{!s}",
        "{**}",
        "{i}",
        "{",
        "{si",
        "{si]",
        "{s}",
        "{sx}",
    ]
    for names in ("a,b,c", "a,a,b", "b,ab,a", "c,b", ""):
        yield checks('{"a":1,"ab":2,"b":3}', members, names)
    yield checks(
        "{}", [f"{{s?{value}}}" for value in [*values, "[i[s]!]", "[x]", "{si!}", "{s?{si}}", "{sisi}"]], "a,b"
    )
    # These keys are prefixes of each other, and enough to make the table grow.
    keys = ["abcdefghijklmnopqrstuvwxyz"[:size] for size in range(1, 27)]
    yield checks(
        compact({key: list(range(10)) for key in keys}),
        ["{" + "so" * 23 + "s[iiiiiiiiii]}", "{" + "so" * 25 + "}"],
        ",".join(keys[:1:-1]),
    )


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from dense()
    yield {
        "args": ['{"x":{}}', "loose", "{s{s?{si}}}", "x,y", "strict", "{s{s?{si!}}}", "x,y,id", "loose", "{so ", "x"]
    }
    yield {"args": ["3", "loose", " I ", "", "loose", "i i", "", "loose", "f", "", "loose", "?", ""]}
    while True:
        value = tree(rng, 2, KEYS, LEAVES)
        args = [compact(value)]
        for _ in range(3):
            names: list[str] = []
            pattern = describe(rng, value, names) + rng.choice([""] * 30 + [" s"])
            args += [rng.choice(["strict", "loose", "loose"]), pattern, ",".join(names[:24])]
        yield {"args": args}
