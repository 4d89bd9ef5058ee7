# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case(s)
    for s in [
        "Title: My page\nTags: a\n    b\n\nHello\n",
        "---\nkey: 1\nKEY:\n...\nOne\ntwo\n\nThree\n",
        "a: b: c\nnot a key: x\n",
        "\nlate: no\n",
    ]
]


EDGES = [
    "",
    " \n\t\n",
    "a: 1",
    "---",
    "---\n---\nant\n",
    "---\n\na: 1\n",
    "...\na: 1\n",
    "--- start\nA-1_b:  x  \n     y  \n----\n---\nbee\n",
    "--\na: 1\n",
    "    ant\na: 1\n",
    "---\n\tant: 1\n\n\n     bee \n\n\n\n    Cat\n\n    a < b & c\ndog\n",
    "a: 1\n   ant\n",
    "a: 1\n    \n    ant\n",
    "a: 1\r\n\tb\rc: 2\r\n\r\nant\r\nbee\r\rCat\r",
    "a:\tx\ty\nab:\t<b> & \\\n: 1\nant\tbee\n",
    "a: 1\n# ant\nbee\n## Cat ##\n    dog\n\n####### elm\n###### fig #  \n#\n",
    " ant \n===\nbee\n- \nCat\n\ndog\n--\n\nelm\n=\n    fig\n",
    "a: 1\n\nant\nbee\n---\nCat\n\n   - -  - \n    dog\n\n---\n\n--\n",
    "a: 1\n\n\n\n  ant  \nbee   \n  Cat \ndog & elm < fig > gnu  \n \nhop",
]


def block(rng: random.Random) -> list[str]:
    text = words(rng, 3) + rng.choice([""] * 6 + [" ", "  ", " & co", " < 2", " > 1"])
    others = [
        [rng.choice(["    ", "\t", "      "]) + text for _ in range(rng.randint(1, 2))],
        ["#" * rng.randint(1, 7) + rng.choice([" ", " ", ""]) + text + rng.choice(["", "", " #"])],
        [text, rng.choice("=-") * rng.randint(1, 4)],
        [rng.choice(["---", " ----", "-----  "])],
    ]
    return rng.choice(others) if rng.random() < 0.35 else [text]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from map(case, EDGES)
    while True:
        lines = ["---"] * (rng.random() < 0.4)
        for _ in range(rng.choice([0, 1, 2, 3, 4, 5])):
            key = rng.choice(["Title", "title", "tags", "x-id", "a_b", "10", "2", "Date"])
            text = rng.choice([words(rng), words(rng), "", "10:30", 'say "hi"', "a, b"])
            lines.append(
                rng.choice(["", "", " ", "   "])
                + key
                + rng.choice([": ", ":", ":   ", ":\t"])
                + text
                + rng.choice(["", "", " "])
            )
            lines += [
                rng.choice(["    ", "      ", "\t"]) + rng.choice([words(rng), "k: v"])
                for _ in range(rng.choice([0, 0, 1, 2]))
            ]
        lines.append(
            rng.choice(["", "", "---" if lines else "", "...", "... end", "two words: x", "  " + words(rng), "key : x"])
        )
        for _ in range(rng.choice([0, 1, 1, 2, 2, 3, 4])):
            lines += [*block(rng), *rng.choice([[], [""], [""], ["note: x"], ["  ", ""]])]
        ending = rng.choice(["\n"] * 8 + ["\r\n", "\r"])
        yield case(ending.join(lines) + rng.choice([ending] * 4 + [""]))
