# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": args}
    for args in [
        ["1,3,5-8,10-11", ",", "-"],
        ["9..6; 7;;2", ";", "..", "1", "12"],
        ["4", ",", "-", "2"],
        ["1,2-", ",", "-"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", " ", "0", ",,", "1, ,2", "-3", "5-1-3"]:
        yield {"args": [text, ",", "-"]}
    while True:
        delimiter, dash = rng.choice(",,;|"), rng.choice(["-", "-", ":", ".."])
        pieces = []
        for _ in range(rng.randint(1, 6)):
            start = rng.randint(0, 50)
            bounds = [start, *(abs(start + rng.randint(-6, 6)) for _ in range(rng.choice([0, 0, 1, 1, 1, 2])))]
            piece = rng.choice([dash, dash, f" {dash} "]).join(str(n).zfill(rng.choice([1, 1, 2])) for n in bounds)
            pieces.append(rng.choice(["", "", " "]) + piece if rng.random() < 0.93 else "")
        if rng.random() < 0.12:
            pieces.append(rng.choice(["x", "1 2", f"3{dash}", f"{dash}3", "2a"]))
        window = [str(rng.randint(0, 20)), str(rng.randint(10, 70))][: rng.randint(0, 2)]
        yield {"args": [delimiter.join(pieces), delimiter, dash, *window]}
