# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ODD_STATEMENTS, case, rough_statement

VISIBLE = [
    case(
        "SELECT a, coalesce(b, 0) FROM t LEFT JOIN u ON a = b AND b > 1 WHERE a BETWEEN 1 AND 9 OR b IN (1, 2) ORDER BY a DESC, b",
        "2",
    ),
    case("select case when a = 1 then 2 else 0 end as n from (select a, b from t where b < 3) as s", "4"),
    case("INSERT INTO t (a, b) VALUES (1, 2), (3, 4);", "2"),
    case("SELECT 1", "0"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ODD_STATEMENTS:
        yield case(text, rng.choice("1234"))
    for text in ["", " \n", " a", "FROM t AND a", "(SELECT a, b)", "WHERE a OR b", ";a"]:
        yield case(text, "1")
    while True:
        width = rng.choice(["0", "-2", "wide"]) if rng.random() < 0.06 else rng.choice("12223446")
        yield case(rough_statement(rng, 240), width)
