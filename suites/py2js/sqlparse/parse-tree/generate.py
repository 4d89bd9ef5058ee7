# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, statement

VISIBLE = [
    case(s)
    for s in [
        "SELECT u.id AS n, max(b) m FROM t u",
        "select a + 2 * b from t where a = 1 order by a desc, b;",
        "INSERT INTO t (a, b) VALUES (1, ?), (2, 'x')",
        "SELECT CASE WHEN a IS NULL THEN 0 END, (a + 1) FROM t",
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        yield case(statement(rng, 2, 200) + rng.choice(["", ";"]))
