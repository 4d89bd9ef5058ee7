# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, statement

VISIBLE = [
    case(s)
    for s in [
        "select max(u.id) from t -- all\norder  by 1 desc",
        "a::int >= -1.5e3 || 'it''s'",
        "$x$ a; $x$ :id %(n)s 0xFF",
        "a { b",
    ]
]
EXTRAS = [
    "a::int",
    "b := 2",
    ":id",
    "$1",
    "%s",
    "%(n)s",
    "0xFF",
    "1e5",
    "2.5E-3",
    "-7",
    "qty-1",
    "a->'k'",
    "b->>'k'",
    "$$ a; 'b $$",
    "$x$ $$ $x$",
    "@var",
    "[x y]",
    "a[1]",
    "`from`",
    "'it''s'",
    "'a\\'b'",
    "/* a\nb */",
    "/*+ hint */",
    "-- note\n",
    "# note\n",
    "a!=b",
    "t.limit",
    "not  like",
    "group\nby",
    "varchar",
    "varchar(9)",
    "create or replace",
    "drop",
    "with",
    "in(1)",
    "and(a)",
    "qty % 2",
    "\t",
    "{",
    "}",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        parts = statement(rng, 1, 110).split(" ")
        spots = [
            i
            for i, part in enumerate(parts)
            if i and part.lower() in ("from", "where", "set", "values", "=", "and", "or")
        ]
        for spot in sorted(rng.choices([*spots, len(parts)], k=rng.randint(2, 5)), reverse=True):
            parts.insert(spot, rng.choice(EXTRAS))
        yield case(" ".join(parts))
