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


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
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
        for _ in range(rng.randint(1, 2)):
            lines += [words(rng, 3), *rng.choice([[], [""], ["note: x"]])]
        yield case("\n".join(lines) + "\n")
