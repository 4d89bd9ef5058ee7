# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, utf8

VISIBLE = [
    {"args": ["next", "peek", "next", "before", "after"], "stdin": "añ€😀"},
    {"args": ["3", "prior", "-2", "0"], "stdin": "€uro"},
    {"args": ["@2", "next", "before", "prior", "9"], "stdin": "😀!"},
    case(["after", "@5", "prior", "prior", "prior"], b"\x80\x80\xc3\xa9\xa9"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case(["next", "prior", "before", "after"], b"")
    yield case(["5", "@6", "-3", "peek"], b"a\xed\xa0\x80bc")
    while True:
        wild = rng.random() < 0.2
        count = rng.randint(8, 20)
        data = utf8(rng, count, 0.2 if wild else 0)
        index, args = 0, []
        for _ in range(rng.randint(5, 12)):
            steps = rng.randint(-4, 6)
            moves = {"next": 1, "prior": -1, "peek": 0, "before": 0, "after": 0, str(steps): steps}
            command = rng.choice(list(moves))
            if wild or 0 <= index + moves[command] < count:
                index += moves[command]
                args.append(command)
            if wild and rng.random() < 0.3:
                args.append(f"@{rng.randint(0, len(data))}")
        yield case([*args, "peek"], data)
