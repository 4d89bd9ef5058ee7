# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import WORDS, case, compact, words

VISIBLE = [
    case('[{"b":"@1","a":null},[1,"é\\n",1.5]]', "open", "0"),
    case('[["@1","@2","@2","@1"],{},[true]]', "end", "0"),
    case('[{"me":"@0"},[]]', "open", "0", "1"),
    case('[["@9"]]', "open", "0"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    while True:
        size = rng.randint(2, 5)
        pool = []
        for index in range(size):
            scalars = [
                None,
                True,
                False,
                rng.randint(-9, 999),
                0.5,
                words(rng, 1),
                "",
                "12",
                'a"b\\',
                "é\t",
                "日\n",
                "😀",
            ]
            items = [
                "@9"
                if rng.random() < 0.011
                else f"@{rng.randrange(size)}"
                if rng.random() < 0.5
                else rng.choice(scalars)
                for _ in range(rng.randint(2 * (index == 0), 4))
            ]
            pool.append(items if rng.random() < 0.5 else {rng.choice([*WORDS, "10", "9"]): item for item in items})
        yield case(compact(pool), rng.choice(["open", "end"]), "0", *[str(rng.randrange(size))] * rng.randint(0, 1))
