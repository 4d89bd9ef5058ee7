# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import KEYS, VALUES, unique_pairs

VISIBLE = [
    {"args": [], "stdin": text}
    for text in [
        "update a=p b=q c=r\nforce a=r d=s\ninverse\n",
        "update a=p b=q c=r\nupdate a=s d=q\n",
        "update a=p b=q\nupdate a=s c=t d=q\nstream a=s c=t d=q\n",
        "update a=p b=q c=r\nputall RAISE DROP_OLD d=p b=t\nputall DROP_NEW DROP_NEW b=t e=u\n",
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [], "stdin": "update\nstream a=p b=p\nforce a=p b=p\n"}
    while True:
        lines = [" ".join(["update", *unique_pairs(rng, 2, 6)])]
        flipped = False
        for _ in range(rng.randint(2, 5)):
            command = rng.choice(["update", "stream", "force", "force", "putall", "putall", "inverse"])
            if command == "inverse":
                flipped = not flipped
                lines.append(command)
                continue
            words = [command]
            if command == "putall":
                words += rng.choices(["RAISE", "DROP_NEW", "DROP_OLD"], k=2)
            for _ in range(rng.randint(1, 5)):
                pair = [rng.choice(KEYS), rng.choice(VALUES) if rng.random() < 0.4 else f"w{rng.randint(0, 40)}"]
                words.append("=".join(pair[::-1] if flipped else pair))
            lines.append(" ".join(words))
        yield {"args": [], "stdin": "\n".join(lines) + "\n"}
