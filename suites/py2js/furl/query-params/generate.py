# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import query_text

VISIBLE = [
    {"args": args}
    for args in [
        ["&", "plus", "", "a=1&b&c=", "add:a=x+y"],
        [";", "percent", "all", "a=1&b=2&a=3&a=4", "set:a=/p?q&n=a b&a=x=y"],
        ["&", "plus", ":", "a=1&b=:,&a=1&=x=y", "remove:a=1", "drop:z&a"],
        ["&", "plus", "", "a=1", "remove:a=2"],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", "&", "=", "==&a==", "%2B=+&+=%2b"]:
        yield {"args": ["&", "plus", "all", text, "add:"]}
    while True:
        start = query_text(rng, 2, 6)
        args = [
            rng.choice(["&", ";", "&amp;"]),
            rng.choice(["plus", "percent"]),
            rng.choice(["", "all", "all", "/?", "=&", ":,+%"]),
            start,
        ]
        for _ in range(rng.randint(1, 4)):
            command = rng.choice(["add", "set", "set", "drop", "remove"])
            if command == "remove" and rng.random() < 0.5:
                args.append("remove:" + rng.choice(start.split("&")))
            else:
                args.append(f"{command}:{query_text(rng, 1, 2 if command in ('drop', 'remove') else 4)}")
        yield {"args": args}
