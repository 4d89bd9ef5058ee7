# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case(s)
    for s in [
        "ant *bee __elm__ dog* and ***fig*** in snake_case_name\n",
        "run `` a`b<c `` or \\*this\\* & &copy;  \nnow\n",
        'see [the *big* one](/a?b=1&c=2 "T") and ![pic][R1] or <a@b.example> end\n\n[r1]: <x.png> (Alt)\n',
        "see [ant][r9] and [r1] end\n",
    ]
]
URLS = ["/a", "x.png", "/q?a=1&b=2", "/w_(x)", "http://e.example/a_b_c", "#top"]
LABELS = ["r1", "R1", "r 2", "r9"]


def span(rng: random.Random, marks: str = "*_", link: bool = True) -> str:
    kind = rng.randrange(10 if link else 6)
    if kind < 3 and marks:
        mark, size = rng.choice(marks), rng.choice([1, 1, 2, 2, 3])
        inner = words(rng)
        if rng.random() < 0.4:
            inner += f" {span(rng, marks.replace(mark, ''), link)} {words(rng, 1)}"
        return mark * size + inner + mark * size
    if kind < 4:
        return rng.choice(["`a*b*`", "`<i>&amp;`", "`` a`b ``", "`\\*`", "` [x](y) `", f"`{words(rng)}`"])
    if kind == 4:
        return rng.choice(
            ["\\*no\\*", "\\_", "\\q", "a\\\\b", "\\#1\\.", "\\[x\\]", "a_b_c"]
            + ["un*real*ly", "2 * 3"] * (marks == "*_")
        )
    if kind == 5:
        return rng.choice(["&", "R&D", "&copy;", "&#169;", "1 < 2", "2 > 1", '"hi"'])
    if kind == 6:
        return rng.choice(
            [f"<http://e.example/{rng.choice(['', 'a_b_c', '?a=1&b=2'])}>", f"<{words(rng, 1)}@e.example>"]
        )
    image = rng.random() < 0.3
    text = words(rng) if image or rng.random() < 0.6 else f"{words(rng, 1)} {span(rng, marks, False)} {words(rng, 1)}"
    if kind == 7:
        title = rng.choice(["", "", ' "A & B"', " 'it'", " 'a \"b\" c'"])
        return f"{'!' * image}[{text}]({rng.choice([*URLS, '</a b>'])}{title})"
    label = rng.choice(LABELS)
    return "!" * image + rng.choice([f"[{text}][{label}]", f"[{text}] [{label}]", f"[{label}][]", f"[{label}]"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        blocks = []
        for _ in range(rng.randint(1, 2)):
            text = words(rng, 1)
            for _ in range(rng.randint(1, 3)):
                text += " " + span(rng) + rng.choice([" ", " ", " ", ", ", "\n", "  \n"]) + words(rng, 1)
            blocks.append(text)
        for label in ["r1", "R 2"]:
            if "[" in "".join(blocks) and rng.random() < 0.85:
                title = rng.choice(["", ' "One"', " 'Two'", " (A & B)"])
                blocks.insert(rng.randint(0, len(blocks)), f"[{label}]: {rng.choice([*URLS, '</b/c>'])}{title}")
        yield case("\n\n".join(blocks) + "\n")
