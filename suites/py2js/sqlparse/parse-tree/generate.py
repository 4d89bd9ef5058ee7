# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ODD_STATEMENTS, case, rough_statement

VISIBLE = [
    case(s)
    for s in [
        "SELECT u.id AS n, max(b) m FROM t u",
        "select a + 2 * b from t where a = 1 order by a desc, b;",
        "INSERT INTO t (a, b) VALUES (1, ?), (2, 'x')",
        "SELECT CASE WHEN a IS NULL THEN 0 END, (a + 1) FROM t",
    ]
]
COMMENTED = [
    "/* x */ SELECT a /* y */, b -- z\n\n-- w\n FROM t /* x */ /* y */ WHERE a = /* x */ 1 -- end",
    "SELECT max(a)/*x*//**/ n, 1 /* ; ( */, '/* x' /* ' */ + (a -- )\n) FROM t; -- one\n -- two\n/* three */ b",
    "-- x\nSELECT a /* x\n y */\nb /* z */\n",
    "SELECT a /*/ b */ c, a */ b /* d",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from map(case, ODD_STATEMENTS + COMMENTED)
    while True:
        text = rough_statement(rng, 200)
        if rng.random() < 0.15:
            mark = rng.choice([", ", " FROM ", " = "])
            text = text.replace(mark, rng.choice([" /* x */", " -- y\n"]) + mark, 1)
        yield case(text)
