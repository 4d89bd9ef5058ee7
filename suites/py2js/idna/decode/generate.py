# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import HEBREW, broken_label, label, word

VISIBLE = [
    {"args": ["exact", "XN--BCHER-KVA.Example."]},
    {"args": ["exact", "xn--r8jz45g.xn--4dbrk0ce"]},
    {"args": ["display", "XN--N3H.xn--p1ai"]},
    {"args": ["exact", "xn--n3h.net"]},
]


def ascii_form(text: str) -> str:
    return text if text.isascii() else "xn--" + text.encode("punycode").decode()


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for domain in ["", "xn--.a", "xn--abc-.a", "xn---p1ai", "xn--p1a", "7up.xn--4dbrk0ce", ascii_form("אa")]:
        yield {"args": ["exact", domain]}
    yield {"args": ["display", "7up.xn--4dbrk0ce.xn--P1_ai"]}
    while True:
        labels = [ascii_form(label(rng)) for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.25:
            labels.insert(rng.randint(0, 1), ascii_form(word(rng, HEBREW) + rng.choice(["", "", "-1", "\u0301"])))
        if rng.random() < 0.17:
            odd = rng.choice(
                ["", "4you", "xn--a_b", "xn--99999999a", ascii_form("a" + word(rng, HEBREW)), ascii_form("1א")]
            )
            labels.append(rng.choice([odd, ascii_form(broken_label(rng))]))
        domain = ".".join(labels + rng.choice([[], ["com"], ["org", ""]]))
        yield {"args": [rng.choice(["exact", "display"]), domain.upper() if rng.random() < 0.2 else domain]}
