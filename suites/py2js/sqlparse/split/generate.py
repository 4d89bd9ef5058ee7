# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, statement

VISIBLE = [
    case("select ';'; -- one\nselect 2;\n-- two\nselect 3", "keep"),
    case("BEGIN; drop t; COMMIT;;", "strip"),
    case("CREATE PROCEDURE p() BEGIN IF a THEN drop t; END IF; END; select 1;", "keep"),
    case("select (1; select 2; select 3", "strip"),
]
SIMPLE = [
    "select ';'",
    "select 'it''s;'",
    'select "a;b"',
    "select `;`",
    "drop t",
    "select /* ; */ 1",
    "select $$ a; b $$",
    "select $x$ $$; $x$",
    "COMMIT",
    "DROP TABLE IF EXISTS t",
    "select CASE WHEN a THEN 1 END",
    "select (1; 2)",
    "select 'begin'",
    "select t.begin",
]


def body(rng: random.Random, depth: int) -> str:
    parts = []
    for _ in range(rng.randint(1, 2)):
        if depth and rng.random() < 0.5:
            shape = rng.choice(
                [
                    "IF a THEN @ END IF",
                    "LOOP @ END LOOP",
                    "WHILE a DO @ END WHILE",
                    "FOR b IN t LOOP @ END LOOP",
                    "BEGIN @ END",
                    "CASE WHEN a THEN @ END CASE",
                ]
            )
            parts.append(shape.replace("@", body(rng, depth - 1)) + ";")
        else:
            parts.append(rng.choice(SIMPLE) + ";")
    return rng.choice([" ", "\n"]).join(parts)


def piece(rng: random.Random) -> str:
    kind = rng.randrange(10)
    if kind < 3:
        return (
            rng.choice(
                ["CREATE PROCEDURE p() ", "CREATE OR REPLACE FUNCTION f() DECLARE a int; ", "DECLARE a int; ", ""]
            )
            + f"BEGIN {body(rng, 2)} END"
        )
    if kind == 3:
        return rng.choice(
            [
                "BEGIN",
                "BEGIN TRANSACTION",
                "BEGIN WORK",
                "",
                "END",
                "select (1",
                "select 1)",
                "IF a THEN drop t; END IF",
            ]
        )
    return rng.choice([*SIMPLE, statement(rng, 0, 50), statement(rng, 0, 50)])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        text = "".join(
            piece(rng) + rng.choice(["; ", ";", ";\n", " ;\n\n", "; -- a; b\n", ";\n-- next\n", "; /* c */ "])
            for _ in range(rng.randint(2, 5))
        )
        text += rng.choice(["", "", "select 9"])
        if len(text) < 270:
            yield case(text.lower() if rng.random() < 0.3 else text, rng.choice(["keep", "strip"]))
