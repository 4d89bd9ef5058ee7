# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case("a | b\n:-- | --:\n1 | 2 | 3\n4\n", "style"),
    case("| `x|y` | p \\| q |\n|:-:|---|\n", "align"),
    case("| one |\n| --- |\n| R & D |\n", "style"),
    case("a | b\n--- | --- | ---\n1 | 2\n", "style"),
]
EDGES = [
    "",
    "a | b\n",
    "a\n:-:\n",
    "| a |\n| - |\nb\n\n| a\n:- |\nb |\n| c\n\n| a |\n:-\n\na |\n-: |\nb \\|\n",
    "  | a | b | \n | :- | -: |  \n   | c | d | \n e | f \n",
    " a | \n :-: | \n  | b \n",
    "a | b\n: | :\n| c | d |\n",
    "| a | b |\n|||\n|||\n|\n",
    "a | b | c\n- | : - | - :\n`x | y | z\nx` | ``y | z\n`x`|`y`|`z`\n``x`` | ` | z\n",
    "a | b | c\n- | - | -\n\\`x | y\\` | z\nx\\\\| y\\\\\\| z | w\n\\\\`x|y` | z\n`|`|`` | ``| ` x `\n",
    "a | b\n- | -\n\\``x|y` | z\n`x|y\\` | z\nx | y\\|\n`a` b `c|d` e | f `g` `h`\n",
    "| a | b \\|\n| - | - |\n| c \\| | d \\|\n\nant `x` \\| \\\\ \\` bee\n\na | b\n- | -\n",
]


def row(rng: random.Random, cells: list[str], border: int) -> str:
    pad = rng.choice([" ", " ", ""])
    return (f"|{pad}" * (border & 1) + f"{pad}|{pad}".join(cells) + f"{pad}|" * (border >> 1)).strip()


def cells(rng: random.Random, count: int) -> list[str]:
    return [
        rng.choice(["`x|y`", "``a`|b``", "p \\| q", "R & D", "1 > 0", "`\\|`", "a\\\\b", "a `b` c", "" if i else "0"])
        if rng.random() < 0.35
        else words(rng)
        for i in range(count)
    ]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in EDGES:
        yield case(text, rng.choice(["style", "align"]))
    while True:
        count = rng.choice([1, 2, 2, 3, 3, 4])
        border = rng.choice([1, 2, 3, 3] + [0, 0, 0] * (count > 1))
        rule = [rng.choice(["---", ":--", "--:", ":-:", "-", ":---:"]) for _ in range(count + (rng.random() < 0.08))]
        if rng.random() < 0.05:
            rule[-1] = "-x-"
        lines = [row(rng, cells(rng, count), border), row(rng, rule, border)]
        for _ in range(rng.randint(0, 3)):
            lines.append(
                row(
                    rng,
                    cells(rng, rng.choice([count] * 4 + [1, count + 1])),
                    border if rng.random() < 0.8 else rng.randrange(4),
                )
            )
        yield case("\n".join(lines) + "\n" + rng.choice(["", "", f"\n{words(rng)}\n"]), rng.choice(["style", "align"]))
