# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Callable, Iterator

Maker = Callable[[], bytes]  # draws one encoded value of a schema


def case(schema: object, data: str) -> dict[str, object]:
    return {"args": [json.dumps(schema, separators=(",", ":")), data]}


VISIBLE = [
    case(
        {"magic": ["const", "BM"], "n": "u8", "rows": ["array", "n", {"x": "s16", "ok": "flag"}]}, "424d02fffe01000700"
    ),
    case(
        {
            "k": ["enum", {"red": 1}],
            "j": ["enum", {"red": 1}],
            "f": ["flags", {"r": 1, "w": 2, "rw": 3}],
            "s": "cstring",
            "all": ["counted", "cstring"],
        },
        "01090269742773000161206200",
    ),
    case(
        {
            "n": "u8",
            "v": ["switch", "n", "u32", ["bytes", 3]],
            "b": ["block", "s16"],
            "_p": "u8",
            "o": ["optional", "u32"],
        },
        "01410aff03000102070102",
    ),
    case({"a": ["padded", 1, "s16"]}, "0001"),
]


def leaf(rng: random.Random) -> tuple[object, Maker]:
    size = rng.choice([1, 3, 5, 16, 17])
    return rng.choice(
        [
            ("u8", lambda: rng.randbytes(1)),
            ("s16", lambda: rng.randbytes(2)),
            ("u32", lambda: rng.randbytes(4)),
            ("varint", lambda: bytes([*(rng.randint(128, 255) for _ in range(rng.randint(0, 3))), rng.randrange(128)])),
            ("flag", lambda: bytes([rng.choice([0, 0, 1, 9])])),
            ("cstring", lambda: bytes(rng.choices(b"abcdefg '\"\\", k=rng.choice([0, 2, 4, 6, 33]))) + b"\0"),
            (["bytes", size], lambda: bytes(rng.choices(b"AZaz09 '\"\\\t\n\r\0\x7f\x80\xff", k=size))),
            (["const", "OK"], lambda: b"OK" if rng.random() < 0.9 else b"NO"),
            (["enum", {"off": 0, "on": 2}], lambda: bytes([rng.randrange(4)])),
            (["flags", {"r": 4, "w": 2, "rw": 6}], lambda: rng.randbytes(1)),
        ]
    )


def nested(rng: random.Random, depth: int) -> tuple[object, Maker]:
    if depth == 0 or rng.random() < 0.3:
        return leaf(rng)
    if rng.random() < 0.25:
        return record(rng, depth - 1, 2)
    item, make = nested(rng, depth - 1)
    size = rng.choice([2, 4, 8])

    def counted() -> bytes:
        count = rng.randint(0, 3)
        return bytes([count]) + b"".join(make() for _ in range(count))

    def block() -> bytes:
        data = (make() + make())[: rng.choice([3, 7, 40, 40])]
        return bytes([len(data)]) + data

    def aligned() -> bytes:
        data = make()
        return data + bytes(-len(data) % size)

    return rng.choice(
        [
            (["array", 2, item], lambda: make() + make()),
            (["counted", item], counted),
            (["block", item], block),
            (["aligned", size, item], aligned),
            (["padded", size + 4, item], lambda: make().ljust(size + 4, b"\0")),
        ]
    )


def record(rng: random.Random, depth: int, size: int) -> tuple[dict[str, object], Maker]:
    schema: dict[str, object] = {}
    makers = []
    for name in rng.sample(["a", "id", "tag", "body", "_pad"], size):
        item, make = nested(rng, depth)
        if rng.random() < 0.3:
            other, make_other = leaf(rng)
            form = rng.choice(["array", "bytes", "if", "switch"])
            key = f"n{len(schema)}"
            schema[key] = "u8"
            item = {
                "array": [form, key, item],
                "bytes": [form, key],
                "if": [form, key, item],
                "switch": [form, key, item, other],
            }[form]
            make = dependent(rng, form, make, make_other)
        schema[name] = item
        makers.append(make)
    return schema, lambda: b"".join(make() for make in makers)


def dependent(rng: random.Random, form: str, first: Maker, second: Maker) -> Maker:
    def make() -> bytes:
        n = rng.randint(0, 2)
        parts = {
            "array": [first] * n,
            "bytes": [lambda: rng.randbytes(n)],
            "if": [first][:n],
            "switch": [first, second][n : n + 1],
        }
        return bytes([n]) + b"".join(part() for part in parts[form])

    return make


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case({}, "")
    yield case({"s": "cstring"}, "41e900")
    yield case({"a": ["optional", ["const", "OK"]], "b": "s16"}, "4e4f")
    yield case({"a": ["bytes", 17], "b": ["array", 1, ["bytes", 17]]}, "41" * 16 + "27" + "42" * 17)
    while True:
        schema, make = record(rng, 2, rng.randint(2, 3))
        data = make()
        if rng.random() < 0.06:
            data = data[:-1]
        elif rng.random() < 0.2:
            item, make = leaf(rng)
            schema["end"] = ["optional", item]
            data += make()[: rng.choice([1, 40])]
        if len(data) <= 70:
            yield case(schema, data.hex())
