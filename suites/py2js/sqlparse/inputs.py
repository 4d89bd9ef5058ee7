"""Input makers shared by the sqlparse generators."""

import random
import re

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


# A piece is a token, or a few tokens that would be read otherwise if they were parted.
PIECE = re.compile(
    r"'[^']*'|(?:left |inner )(?:outer )?join|\w+ by\b|union all|not null|[\w.\"]+(?:(?<=\.)\*|\()?|[<>=|]+|\S",
    re.IGNORECASE,
)
STRAYS = ["(", ")", ",", ";", "AS", "=", "+", "*", "NULL", "DESC", "AND", "BETWEEN", "END", "SELECT", "a", "7", "?"]
STRAYS += ["u.b.id", "u.", "a[1]", "[b c]", "a::t", '"Col".a', "`a b`", "-3", "{"]
# The library treats these sequences in ways that the specs do not describe.
UNDESCRIBED = re.compile(r"\bas\s+(\S+\s+)?as\b|\bend\s+case|\bwhere\s*,|,\s*where\b", re.IGNORECASE)

# These are malformed or unusual statements, which the parser must group all the same.
ODD_STATEMENTS = [
    "SELECT a b qty price city, 1 a, 1.5 b, (a) b, max(a) b, a + b qty, a = b qty, 'x' a, ? a, ? (a)",
    "SELECT AS a, NULL AS b, a AS FROM t, 1 AS 2, a DESC AS b, (AS a), (a AS), a AS SELECT b AS",
    "SELECT (a,), (, a), (a +), (+ a), (a =), (= a), (u.), (::a), (a::), (), ( ), (DESC), (a) DESC",
    "SELECT a = NULL, NULL = a, a = b = 1, a = *, a = AND b, 'x' < 1.5, (a) >= ?, a NOT LIKE b, a != -1 =",
    "SELECT a * b * 2, * * a, a + NULL, (a) / max(b), 'x' || ?, a - -1, a + + b, 1 DESC, 1.5 ASC DESC, 'x' DESC +",
    'SELECT u.b.id, u.*, "Col".a, u."Col", u.\'x\', u.max(a, b), u . a, u..a, u. 1, (a).b, u.[b c], u.',
    'SELECT a[1], a[b][2], max(a)[1], u.a[b + 1], "Col"[1].b, (a)[1] + 2, (a[1]), [b c], a[], 1[2] = a, a[1, b] ]',
    "SELECT a::t, 1::t::u, (a + 1)::t n, max(a AS b)::t, a :: t, a : b, 'x'::t = b, a[1: 2] ::",
    "SELECT CASE a WHEN 1 THEN 2 WHEN 3 THEN CASE WHEN b THEN 4 END ELSE 5 END n, CASE END, CASE ELSE a END, END",
    "SELECT (CASE WHEN a THEN b), CASE WHEN a AND b OR 1 THEN a, b END + 1, CASE WHEN a AS END, CASE WHEN a",
    "SELECT a) + (b, ((a), (b)) FROM ((t)) WHERE (a",
    "SELECT a FROM t WHERE b INTO u WHERE a WHERE b LIMIT 1 WHERE HAVING (WHERE a ) WHERE",
    "SELECT a FROM t WHERE a BETWEEN 1 OR b AND qty BETWEEN BETWEEN 1 AND 2 AND 3 AND a BETWEEN 1",
    "INSERT INTO t (VALUES (1), (2)) VALUES a, 1",
    "INSERT INTO t VALUES (1),(2, (3)) , (a,b) LIMIT 1",
    "INSERT INTO t SELECT a, (DELETE FROM u WHERE b ), max((SELECT a,b FROM t)) FROM u",
    "  SELECT\ta ,b,\n  qty\n\n,id  FROM  (  SELECT a\n  FROM t WHERE  a  =  1  \n )  u\n WHERE  coalesce( a,b , 1 )  \n",
    "SELECT 'a  \n b' || (a OR b), \"c \n\", 'it''s', 'a\\' \n', '', `a b` FROM t WHERE a = 'x' AND b = \"y\"",
    'SELECT a, { b } FROM t WHERE a = \' AND b = 1 OR a = "x \ny" AND b',
    "SELECT a FROM t WHERE a = \" AND b = 'x \n' OR b",
    "SELECT 1; SELECT a, b FROM t;\t\nUPDATE t SET a = 1;;\n ",
    "SELECT (a; b); SELECT ((a); b",
    "SELECT a); SELECT (b; a); a",
    "SELECT (CASE WHEN a THEN b END; a); b",
    "SELECT a) ((b; a) (a; b",
    "SELECT a go b GO SELECT b FROM t GO",
]


def damaged(rng: random.Random, text: str) -> str:
    """The statement with a few pieces dropped or added after its first, and perhaps with uneven white space."""
    while True:
        first, *pieces = PIECE.findall(text)
        for _ in range(rng.randint(0, 3)):
            at = rng.randint(0, len(pieces))
            pieces[at : at + rng.randrange(2)] = rng.choices(STRAYS, k=rng.randrange(2))
        gaps = rng.choice([[" "], [" ", " ", " ", "  ", "\n", "\t", " \n  "]])
        result = first + "".join(rng.choice(gaps) + piece for piece in pieces)
        if not UNDESCRIBED.search(result):
            return result


def rough_statement(rng: random.Random, longest: int) -> str:
    """A statement, which is often damaged and sometimes followed by another."""
    text = statement(rng, 2, longest)
    if rng.random() < 0.45 and not re.search("values|case.*where", text, re.IGNORECASE):
        text = damaged(rng, text)
    return text + rng.choice(["", ";"] * 6 + [rng.choice(["; ", ";\n", " GO "]) + statement(rng, 0, 80)])
