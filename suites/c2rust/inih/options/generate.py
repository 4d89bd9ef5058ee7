# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document, edges

VISIBLE = [
    {"args": ["mbi", "#", "#"], "stdin": "# top\n[a]\nx = 1 ; kept # dropped\n  more\n;y = 2\n"},
    {"args": ["n", ";", ";"], "stdin": "[mysqld]\nskip-networking ; flag\n  port = 3306\n"},
    {"args": ["in", "!", "/"], "stdin": "! note\nflag // why\n[open\nlost\nk = v\n"},
    {"args": ["s", ";#", ""], "stdin": "a = 1\nwhat\nb = 2\n"},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["m", ";", ";"], "stdin": "\ufeff[s]=1\n x"}
    yield {"args": ["min", "", ";"], "stdin": "a=1\nflag\n ;x ;y\n"}
    for index, text in enumerate(edges()):
        yield {"args": ["mbi" if index % 4 else "mbins", ";#", ";"], "stdin": text}
    yield {"args": ["n", ";", ";"], "stdin": f"flag\n{'w' * 230}\nlost\nk=v"}
    while True:
        chances = {"m": 0.5, "b": 0.6, "i": 0.65, "n": 0.75, "s": 0.35}
        options = "".join(letter for letter, chance in chances.items() if rng.random() < chance)
        marks = rng.choice([";#", ";#", "#;", "!/", "#!"])
        text = document(rng, 0.05).translate(str.maketrans(";#", marks))
        line_marks = rng.choice([marks, marks, marks, marks[0], ""])
        yield {"args": [options, line_marks, rng.choice([marks[0], marks[0], marks, marks[1], ""])], "stdin": text}
