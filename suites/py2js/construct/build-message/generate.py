# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": [], "stdin": json.dumps(body, ensure_ascii=False)}
    for body in [
        {"records": [{"kind": "small", "value": -2}]},
        {
            "version": 2,
            "flags": "ack | last",
            "sender": "bob",
            "records": [{"kind": "text", "value": "héé"}, {"kind": "real", "value": 0.1}],
        },
        {
            "flags": {"urgent": True, "ack": False},
            "count": 9,
            "records": [{"kind": "list", "value": [-1, 300]}, {"kind": 3, "value": "x"}],
        },
        {"records": [{"kind": "triple", "value": [1, 2]}]},
    ]
]
FLAGS = ["ack", "urgent", "retry", "last"]
BAD_RECORDS = [
    {"kind": "blob", "value": 1},
    {"kind": "small", "value": 32768},
    {"kind": "triple", "value": [1, 2, 3, 4]},
    {"kind": "triple", "value": [1, 256, 3]},
    {"kind": "text"},
    {"kind": 256, "value": 0},
]
BAD_FIELDS = [
    {"version": 4},
    {"flags": "ack|loud"},
    {"flags": {"loud": True}},
    {"flags": 65536},
    {"version": 2, "sender": "toolong"},
    {"version": 3, "sender": "é"},
    {"version": 2, "sender": None},
]


def record(rng: random.Random) -> dict[str, object]:
    kind, value = rng.choice(
        [
            ("small", rng.randint(-32768, 32767)),
            ("real", rng.randint(-99999, 99999) / rng.choice([1, 8, 1000])),
            ("text", "".join(rng.choices("abc é€😀", k=rng.randint(0, 7)))),
            ("triple", list(rng.randbytes(3))),
            ("list", [rng.randint(-(9**n), 9**n) for n in rng.sample(range(12), rng.randint(0, 3))]),
            (rng.choice([0, 1, 16, 200]), 5),
        ]
    )
    return {"kind": kind, "value": value}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for body in [
        {},
        {"records": []},
        {"flags": "", "records": [{"kind": "text", "value": "€" * 43}]},
        {"flags": {"loud": False}, "records": []},
    ]:
        yield {"args": [], "stdin": json.dumps(body, ensure_ascii=False)}
    while True:
        records = [record(rng) for _ in range(rng.randint(1, 4))]
        names = rng.sample(FLAGS, rng.randint(1, 3))
        body: dict[str, object] = {"records": records, "sender": rng.choice(["", "bob", "node42"])}
        if rng.random() < 0.7:
            body["version"] = rng.randint(1, 3)
        if rng.random() < 0.8:
            body["flags"] = rng.choice(
                [
                    rng.randrange(65536),
                    rng.choice(["|", " | "]).join(names),
                    {name: rng.random() < 0.7 for name in names},
                ]
            )
        if rng.random() < 0.1:
            body["count"] = rng.randint(0, 999)
        if rng.random() < 0.09:
            records.append(rng.choice(BAD_RECORDS))
        elif rng.random() < 0.09:
            body |= rng.choice(BAD_FIELDS)
        yield {"args": [], "stdin": json.dumps(body, ensure_ascii=False, separators=(",", ":"))}
