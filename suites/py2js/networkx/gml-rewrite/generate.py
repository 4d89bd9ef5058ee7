# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": text}
    for text in [
        'graph [ node [ id 7 label "a" ] node [ label b id 3 w .50 ]\nedge [ source 3 target 7 t 1 u "x" t 2 ] ]\n',
        '# demo\nCreator "me" graph [ name "caf&eacute; &lt;&#x41;&gt; &" directed 1\n  box [ x 1.e20 y -INF n 4294967296 ] ]\n',
        'graph [ node [ id 1 label "a" ]\n edge [ source 1 target 2 ] ]\n',
        "graph [\n  size ]\n",
    ]
]
VALUES = [
    "1",
    "-07",
    "+3",
    "2147483648",
    "-2147483648",
    "2.",
    ".25",
    "-1.50",
    "1.5e-7",
    "1.E16",
    "12.5e2",
    "0.0001",
    "INF",
    "-INF",
    "NAN",
    '""',
    '"a b"',
    '"#1 [x]"',
    '"R&D"',
    '"&amp;&quot;"',
    '"&#233;&#x1F600;"',
    '"&lt;&zzz;"',
    '"&eacute;&#10;"',
]


def attributes(rng: random.Random, depth: int = 1) -> list[str]:
    found = []
    for _ in range(rng.choice([0, 0, 0, 1, 1, 3])):
        nested = depth and rng.random() < 0.2
        value = f"[ {' '.join(attributes(rng, depth - 1))} ]" if nested else rng.choice(VALUES)
        found.append(f"{rng.choice(['w', 'w', 'tag', 'X_1'])} {value}")
    return found


def block(rng: random.Random, key: str, entries: list[str]) -> str:
    entries = entries + attributes(rng)
    rng.shuffle(entries)
    return key + rng.choice([" [ ", "["]) + " ".join(entries) + rng.choice([" ]", "]"])


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in ["", "graph [ ]", "graph [ ] graph [ ]", "graph [ ] ]", "graph [\n", "graph [ 5 ]", "graph [ w tag ]"]:
        yield {"args": [], "stdin": text}
    while True:
        ids = rng.sample(range(10), rng.randint(1, 4))
        labels = rng.sample(["a", "hub", '"b"', '"x y"', '"&#233;"', '"5"'], len(ids))
        directed = rng.random() < 0.4
        pairs = [(u, v) for u in ids for v in ids if directed or u <= v]
        edges = [
            pair if directed else rng.sample(pair, 2) for pair in rng.sample(pairs, min(len(pairs), rng.randint(1, 4)))
        ]
        items = [block(rng, "node", [f"id {n}", f"label {label}"]) for n, label in zip(ids, labels)]
        items += [block(rng, "edge", [f"source {u}", f"target {v}"]) for u, v in edges]
        items += attributes(rng) + (["directed 1"] if directed else rng.choice([[], ["directed 0"]]))
        if rng.random() < 0.1:
            first = ids[0]
            items.append(
                rng.choice(
                    [
                        f"node [ id {first} label z ]",
                        "node [ id 11 ]",
                        "node [ label z ]",
                        "node [ id 11 label z ] node [ id 12 label z ]",
                        f"edge [ source {first} ]",
                        f"edge [ source 11 target {first} ]",
                        f"edge [ source {edges[0][0]} target {edges[0][1]} ]",
                        "w = 1",
                        "box [ w ]",
                        "box [",
                        "7",
                    ]
                )
            )
        rng.shuffle(items)
        body = "".join(item + rng.choice([" ", " ", "\n", "\n\t", " # note\n"]) for item in items)
        yield {"args": [], "stdin": rng.choice(["", "", "Version 1\n"]) + f"graph [ {body}]\n"}
