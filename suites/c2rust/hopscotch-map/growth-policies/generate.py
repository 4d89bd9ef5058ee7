# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": ["double", "0", "add", "1", "add", "1", "add", "7", "drop", "8", "rehash", "0"]},
    {"args": ["prime", "6", "load", "7", "add", "15", "reserve", "100"]},
    {"args": ["mod", "10", "add", "6", "load", "2", "add", "1", "drop", "9", "reserve", "0"]},
    {"args": ["quadruple", "3", "add", "3", "rehash", "18446744073709551615"]},
]
POLICIES = ["double", "quadruple", "prime", "mod"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for policy in POLICIES:
        yield {"args": f"{policy} 1 load 2 add 1 add 1 drop 5 rehash 0 add 1 add 1".split()}
    for policy in POLICIES:
        for load in (2, 3, 7):
            yield {"args": f"{policy} 0 load {load}{' add 1' * 60}{' drop 7 rehash 0' * 9} add 1".split()}
        requests = [0, 1, 2, 3, 4, 5, 6, 16, 17, 18, 64, 65, 127, 128, 129, 200]
        sizes = "".join(f" rehash {n} reserve {n}" for n in requests)
        yield {"args": f"{policy} 300{sizes} rehash 257 rehash 513 rehash 600 add 3 load 5{sizes}".split()}
    while True:
        args, added = [rng.choice(POLICIES), rng.choice([0, rng.randrange(20), rng.randrange(80)])], 0
        for _ in range(rng.randint(4, 12)):
            name = rng.choice(["add", "add", "add", "drop", "load", "reserve", "rehash"])
            if name == "add":
                n = min(rng.randint(1, 14), 60 - added)
                added += n
            elif name == "load":
                n = rng.randint(2, 7)
            elif name == "rehash" and rng.random() < 0.12:
                n = 2**64 - 1
            else:
                n = rng.randrange(12 if name == "drop" else rng.choice([5, 30, 200]))
            args += [name, n]
        yield {"args": [str(arg) for arg in args]}
