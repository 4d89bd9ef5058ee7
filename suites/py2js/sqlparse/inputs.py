"""Input makers shared by the sqlparse generators."""

import random

COLUMNS = ["id", "qty", "price", "city", "a", "b"]
TABLES = ["users", "orders", "t"]


def case(text: str, *args: str) -> dict[str, object]:
    return {"args": list(args), "stdin": text}


def column(rng: random.Random) -> str:
    return rng.choice(["", "", "", "u."]) + rng.choice(COLUMNS)


def atom(rng: random.Random) -> str:
    return rng.choice([column(rng)] * 5 + [str(rng.randrange(100)), "1.5", "'x y'", '"Col"', "?"])


def several(rng: random.Random, items: list[str]) -> str:
    return ", ".join(items[: rng.randint(1, len(items))])


def expression(rng: random.Random, depth: int) -> str:
    kind = rng.randrange(12) if depth > 0 else 11
    if kind < 2:
        return f"{atom(rng)} {rng.choice(['+', '-', '*', '/', '||'])} {expression(rng, depth - 1)}"
    if kind == 2:
        return rng.choice(["count(*)", f"max({column(rng)})", f"coalesce({expression(rng, depth - 1)}, {atom(rng)})"])
    if kind == 3:
        return f"({atom(rng)} + {atom(rng)})"
    if kind == 4:
        arms = "".join(f" WHEN {condition(rng, 0)} THEN {atom(rng)}" for _ in range(rng.randint(1, 2)))
        return f"CASE{arms}{rng.choice(['', ' ELSE NULL', ' ELSE 0'])} END"
    return atom(rng)


def condition(rng: random.Random, depth: int) -> str:
    kind = rng.randrange(10)
    if kind < 3:
        return f"{condition(rng, depth - 1)} {rng.choice(['AND', 'OR'])} {condition(rng, depth - 1)}"
    if kind == 3 and depth > 0:
        return f"({condition(rng, 0)} OR {condition(rng, 0)})"
    if kind == 4 and depth > 0:
        return f"{column(rng)} {rng.choice(['IN', '='])} ({select(rng, depth - 1)})"
    if kind == 5:
        return column(rng) + rng.choice([" IS NULL", " IS NOT NULL", " BETWEEN 1 AND 9", " LIKE 'a%'", " IN (1, 2)"])
    return f"{column(rng)} {rng.choice(['=', '<', '>=', '<>'])} {expression(rng, depth - 1)}"


def select(rng: random.Random, depth: int) -> str:
    items = several(rng, [expression(rng, depth) + rng.choice(["", "", "", " AS n", " n"]) for _ in range(3)])
    source = (
        f"({select(rng, depth - 1)}) AS s"
        if depth > 0 and rng.random() < 0.15
        else rng.choice(TABLES) + rng.choice(["", " u"])
    )
    text = f"SELECT {rng.choice([items] * 6 + ['*', 'u.*', 'DISTINCT ' + items])} FROM {source}"
    clauses = [
        (
            0.2,
            f"{rng.choice(['JOIN', 'LEFT JOIN', 'INNER JOIN', 'LEFT OUTER JOIN'])} {rng.choice(TABLES)} ON {condition(rng, 0)}",
        ),
        (0.6, f"WHERE {condition(rng, depth)}"),
        (0.2, f"GROUP BY {several(rng, rng.sample(COLUMNS, 2))}{rng.choice(['', ' HAVING count(*) > 1'])}"),
        (0.25, "ORDER BY " + several(rng, [column(rng) + rng.choice(["", " DESC", " ASC"]) for _ in range(2)])),
        (0.15, f"LIMIT {rng.randint(1, 50)}{rng.choice(['', ' OFFSET 5'])}"),
    ]
    return " ".join([text, *(clause for chance, clause in clauses if rng.random() < chance)])


def statement(rng: random.Random, depth: int, longest: int = 240) -> str:
    """One statement on one line, with single spaces."""
    while True:
        kind, table = rng.randrange(10), rng.choice(TABLES)
        if kind == 0:
            text = f"INSERT INTO {table} (a, b) VALUES " + several(
                rng, [f"({atom(rng)}, {atom(rng)})" for _ in range(3)]
            )
        elif kind == 1:
            changes = several(rng, [f"{name} = {expression(rng, 1)}" for name in rng.sample(COLUMNS, 3)])
            text = f"UPDATE {table} SET {changes} WHERE {condition(rng, depth)}"
        elif kind == 2:
            text = rng.choice(
                [
                    f"DELETE FROM {table} WHERE {condition(rng, depth)}",
                    f"{select(rng, 0)} {rng.choice(['UNION', 'UNION ALL', 'EXCEPT'])} {select(rng, 0)}",
                ]
            )
        else:
            text = select(rng, depth)
        if len(text) <= longest:
            return text.lower() if rng.random() < 0.3 else text
