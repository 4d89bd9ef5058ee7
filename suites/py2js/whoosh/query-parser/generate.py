# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS

VISIBLE = [
    {"args": [s]}
    for s in [
        'Red the fox OR owl AND NOT title:"old stone"~2',
        "title:(riv* OR o?l tag:Big)^2 [ant TO fig}",
        "(red fox)^3 AND well-known",
        "red ANDNOT fox^2 ANDMAYBE owl OR",
    ]
]
# "stone" is left out: the library would split a range at its "to".
POOL = [word for word in WORDS if word != "stone"]
POOL += ["ant", "bee", "cat", "dog", "elm", "fig", "gnu", "hop", "ivy", "jam", "kit", "log", "map", "net"]


def operand(rng: random.Random, depth: int, pool: list[str]) -> str:
    """Words are drawn without replacement, so only deliberate repeats are equal."""
    field, boost = rng.choice(["", "", "", "title:", "title:", "body:"]), rng.choice([""] * 6 + ["^2", "^3", "^0.5"])
    kind, word = rng.randrange(14), pool.pop()
    if kind < 4 and depth:
        return f"{field}({sequence(rng, depth - 1, pool)}){boost}"
    if kind == 4:
        return f'{field}"{word.title()} {rng.choice(["", "of "])}{pool.pop()}"{rng.choice(["", "~3"])}{boost}'
    if kind == 5:
        return field + rng.choice([f"{word}*", f"*{word}", f"{word[0]}?{word[2:]}", f"{word}*s"])
    if kind == 6:
        return f"tag:{word.title()}{boost}"
    if kind == 7:
        return f"{field}{word}-{pool.pop()}"
    if kind == 8:
        ends = rng.choice([f"{word} TO {pool.pop()}", f"{word} TO", f"TO {word}"])
        return f"{field}{rng.choice('[{')}{ends}{rng.choice(']}')}"
    return field + rng.choice([word, word, word.title()]) + boost


def sequence(rng: random.Random, depth: int, pool: list[str]) -> str:
    parts = []
    for i in range(rng.randint(1 + (depth == 2), 3 + (depth == 2))):
        if i:
            parts += rng.choice(
                [[], [], [], ["the"], ["AND"], ["AND"], ["OR"], ["OR"], ["OR"], ["ANDNOT"], ["ANDMAYBE"]]
            )
        parts += ["NOT"] * (rng.random() < 0.12) + [operand(rng, depth, pool)]
    if rng.random() < 0.1:
        word = pool.pop()
        parts += [word, word.upper()]
    return " ".join(parts)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        try:
            text = sequence(rng, 2, rng.sample(POOL, len(POOL)))
        except IndexError:
            continue
        if text.count("TO") < 2:
            yield {"args": [text + rng.choice([""] * 12 + [" OR", " and"])]}
