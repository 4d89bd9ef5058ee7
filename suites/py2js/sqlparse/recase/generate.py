# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import re
from collections.abc import Iterator

from inputs import case, statement

VISIBLE = [
    case("select max(id) from t where a like 'x' order by b desc", "keyword_case=upper"),
    case(
        'SELECT "Col", `ab`, u.qty FROM users GROUP BY a -- select', "identifier_case=upper", "keyword_case=capitalize"
    ),
    case("select 'a long string', 'abc' from t", "truncate_strings=3", "truncate_char=~"),
    case("select 1", "keyword_case=title"),
]
STRINGS = [
    "'select from'",
    "'a long string'",
    "'it''s here'",
    "'abc'",
    "''",
    "`Mixed Up`",
    "t.limit",
    "/* Select a */ id",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        text = re.sub(r"'x y'|\?|1\.5", lambda _: rng.choice(STRINGS), statement(rng, 1, 140))
        text = re.sub(r"(?i) from ", lambda found: f", {rng.choice(STRINGS)}{found[0]}", text, count=1)
        text = re.sub(
            r"[A-Za-z]+", lambda found: rng.choice([found[0], found[0], found[0].upper(), found[0].title()]), text
        )
        styles = ["upper", "lower", "capitalize"] * 4 + ["title"]
        options = [
            f"keyword_case={rng.choice(styles)}",
            f"identifier_case={rng.choice(styles)}",
            f"truncate_strings={rng.randint(1, 9)}",
        ]
        yield case(
            text + rng.choice(["", ";", " -- From t"]),
            *rng.sample(options, rng.randint(1, 3)),
            *rng.choice([[], [], ["truncate_char=~"]]),
        )
