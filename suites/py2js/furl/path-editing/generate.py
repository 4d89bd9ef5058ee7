# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import path_text

VISIBLE = [
    {"args": args}
    for args in [
        ["/a/b%20c/", "add:d/é", "append:x/y"],
        ["a/./b/../../../c//", "normalize"],
        ["/a/b/c", "remove:c", "remove:/b/", "remove:z"],
        ["", "add:/", "add:100%/a b%20c"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in [
        ["/", "add:"],
        ["/", "remove:"],
        ["//a", "add:b", "normalize"],
        ["a/..", "normalize"],
        ["/../", "normalize"],
        ["/a", "remove:a"],
        ["/a/", "add://b", "remove:/a//b"],
    ]:
        yield {"args": args}
    while True:
        start = rng.choice(["", "/"]) + path_text(rng, 0, 5) + rng.choice(["", "", "/"])
        args, tail = [start], start
        for _ in range(rng.randint(1, 5)):
            command = rng.choice(["add", "add", "append", "remove", "remove", "normalize"])
            if command == "add":
                tail = rng.choice(["", "", "/", "../"]) + path_text(rng, 1, 3)
                args.append(f"add:{tail}")
            elif command == "append":
                args.append(f"append:{path_text(rng, 1, 2)}")
            elif command == "remove":
                args.append("remove:" + rng.choice(["", "/"]) + "/".join(tail.split("/")[-rng.randint(1, 2) :]))
            else:
                args.append(command)
        yield {"args": args}
