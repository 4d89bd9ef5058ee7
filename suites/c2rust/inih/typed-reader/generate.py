# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import BROKEN, document, edges

VISIBLE = [
    {"args": ["net", "port", "NET", "Secure"], "stdin": "[Net]\nPort = 0x1F90\nsecure = Yes ; tls\n"},
    {"args": ["", "mode", "a", "empty", "a", "nope", "b", "x"], "stdin": "mode: 0755\n[a]\nempty =\n[b]\n"},
    {
        "args": ["s", "list", "s", "big"],
        "stdin": "[s]\nlist = -2 apples\n  pears\nbig = 99999999999999999999\nLIST = figs\n",
    },
    {"args": ["s", "k"], "stdin": "[s]\noops\nk = off\n"},
]
SECTIONS = ["db", "db2", "db.main", "Log", "", "user_1"]
NAMES = ["port", "Size", "on", "x", "x1", "max_age", "MaxAge"]
WORDS = ["true", "Yes", "ON", "1", "false", "no", "Off", "0", "", "", "y", "on;", "text", "0x", "089", "- 1", "0xg"]


def value(rng: random.Random) -> str:
    if rng.random() < 0.45:
        return rng.choice(WORDS)
    number = rng.choice([rng.randrange(5000), rng.getrandbits(40), 2 ** rng.choice([63, 64]) + rng.randint(-1, 1)])
    digits = rng.choice(["{:d}", "{:d}", "0x{:x}", "0X{:X}", "0{:o}"]).format(number)
    return rng.choice(["", "", "-", "+"]) + digits + rng.choice(["", "", "", " ms", ".5", "k", " ; note"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["", ""], "stdin": ""}
    yield {"args": ["", "a", "", "b"], "stdin": "a=\na=1\nb=1\nb=\n"}
    for text in edges():
        yield {"args": ["", "k", "", "b", "s" * 49, "n" * 49], "stdin": text}
    values = [
        *WORDS,
        "TRUE",
        "False",
        "2",
        "truer",
        *(str(sign * 2**63 + step) for sign in (1, -1, 2) for step in (-1, 0, 1)),
    ]
    yield {
        "args": [word for at in range(len(values)) for word in ("@AZ[É", f"`az{{{at}")],
        "stdin": "[@az[É]\n" + "".join(f"`AZ{{{at}={text}\n" for at, text in enumerate(values)),
    }
    while True:
        if rng.random() < 0.25:
            text = document(rng, 0.05).replace("x=y", "x:y")
            yield {
                "args": [
                    word for name in ("host", "port", "a", "", "path") for word in (rng.choice(["", "server"]), name)
                ],
                "stdin": text,
            }
            continue
        lines, keys = [], []
        for section in rng.choices(SECTIONS, k=rng.randint(1, 3)):
            lines.append(f"[{rng.choice([section, section.upper()])}]")
            for name in rng.choices(NAMES, k=rng.randint(0, 3)):
                keys.append((section, name))
                lines.append(name + rng.choice(["=", " = ", ": "]) + value(rng))
                if rng.random() < 0.15:
                    lines.append(rng.choice(["  " + value(rng), "# comment"]))
        if rng.random() < 0.12:
            lines.insert(rng.randint(0, len(lines)), rng.choice(BROKEN))
        queries = [*rng.sample(keys, min(len(keys), 4)), (rng.choice(SECTIONS), rng.choice(NAMES))]
        args = [rng.choice([word, word, word.swapcase()]) for query in queries for word in query]
        yield {"args": args, "stdin": "\n".join(lines) + "\n"}
