# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, words

VISIBLE = [
    case("[TOC]\n\n# Intro\n\n### Café & *tea*\n\n## Intro\n", "1", "6", "-", "none"),
    case("## Use `run()`\n\n[TOC]\n\n# ?!\n", "2", "3-4", "_", "permalink"),
    case("# a_1\n\n# a_1\n\ntext\n\n[TOC]\n", "1", "2", "-", "anchor"),
    case("[TOC]\n\n### Deep\n", "1", "2", "-", "none"),
]
TITLES = [
    "Intro",
    "Intro",
    "intro_1",
    "Café & *tea*",
    "Use `run()`",
    "?!",
    "日本",
    "A - B",
    "v1.2 (beta)",
    "Über naïve",
    "**Big** deal",
    "Straße",
    "x > y",
    "step_09",
    "What's new?",
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        pool = [*rng.sample(TITLES, 4), words(rng)]
        parts = [
            "#" * rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 6]) + " " + rng.choice(pool) for _ in range(rng.randint(3, 7))
        ]
        for extra in ["[TOC]"] + [words(rng)] * rng.randint(0, 1):
            parts.insert(rng.randint(0, len(parts)), extra)
        yield case(
            "\n\n".join(parts) + "\n",
            rng.choice("11123"),
            rng.choice(["6", "6", "3", "2-4", "2-6"]),
            rng.choice("--_"),
            rng.choice(["none", "none", "permalink", "anchor"]),
        )
