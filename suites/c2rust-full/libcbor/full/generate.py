# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import struct
from collections.abc import Iterator
from random import Random

Script = list[tuple[object, ...]]


def flatten(script: Script) -> list[str]:
    return [str(x) for command in script for x in (*command, "", "", "")[:4]]


EXAMPLES: list[Script] = [
    [("load", 0, "826261c3"), ("load", 1, "bf62c3a93901008101d820f93e00ff00"), ("describe", 1), ("dump", 1)],
    [("stream", 0, "9f18ff5f4201027f61ffc1fa3fc00000590003aa")],
    [
        ("array", 0, "_"),
        ("uint16", 1, 7),
        ("push", 0, 1),
        ("set", 0, 1, 1),
        ("flip", 1),
        ("facts", 0),
        ("facts", 1),
        ("write", 0, 8),
    ],
    [
        ("encode", "half", "0.1", 3),
        ("encode", "negint", 256, 2),
        ("encode", "tag", 6, 9),
        ("string", 0, "é"),
        ("describe", 0),
    ],
]
VISIBLE = [{"args": flatten(script)} for script in EXAMPLES]
EDGES = [0, 1, 22, 23, 24, 25, 254, 255, 256, 65535, 65536, 2**32 - 1, 2**32, 2**63, 2**64 - 1]
LETTERS = [
    *"abcxyz 01",
    "\x7f",
    "\x80",
    "é",
    "\u07ff",
    "\u0800",
    "€",
    "\ud7ff",
    "\ue000",
    "\uffff",
    "\U00010000",
    "\U0010ffff",
]
NOT_UTF8 = [
    "80",
    "c3",
    "c080",
    "c1bf",
    "e09fbf",
    "eda080",
    "e282",
    "f08fbfbf",
    "f4908080",
    "f5808080",
    "ff",
    "c328",
    "f09f98",
]
MALFORMED = [major * 32 + low for major in range(8) for low in (28, 29, 30)] + [
    0x1F,
    0x3F,
    0xDF,
    0xF8,
    *range(0xC6, 0xD5),
    *range(0xE0, 0xF4),
]


def number(r: Random, bits: int = 64) -> int:
    return r.choice(
        [r.choice([n for n in EDGES if n < 2**bits]), r.getrandbits(bits), r.getrandbits(r.randint(1, bits))]
    )


def head(r: Random, major: int, n: int) -> bytes:
    sizes = [size for size in (0, 1, 2, 4, 8) if n < (256**size if size else 24)]
    if major == 6 and 6 <= n <= 20:
        sizes.remove(0)
    size = sizes[0] if r.random() < 0.75 else r.choice(sizes)
    return bytes([major * 32 + (23 + size.bit_length() if size else n)]) + (n.to_bytes(size, "big") if size else b"")


def integer(r: Random) -> bytes:
    return head(r, r.randrange(2), number(r, r.choice([8, 8, 16, 32, 64])))


def decimal(r: Random, half: bool) -> str:
    fixed = [
        0.0,
        -0.0,
        1.0,
        1.5,
        0.1,
        65504.0,
        65535.0,
        2.0**-14,
        2.0**-24,
        2.0**-25,
        1.5 * 2**-24,
        1023.5 * 2**-24,
        1 + 2.0**-10,
    ]
    value = r.choice(
        [r.choice(fixed), r.uniform(1, 1.999) * 2.0 ** r.randint(-26, 15), r.uniform(1, 2) * 2.0 ** r.randint(-26, -13)]
    )
    if not half and r.random() < 0.4:
        value = r.choice([1e10, 16777217.0, 3.4e38, 123456.789, r.uniform(0, 1e6)])
    return r.choice(["inf", "-inf", "nan"]) if r.random() < 0.1 else repr(value * r.choice([1, 1, -1]))


def real(r: Random) -> bytes:
    if r.random() < 0.45:
        bits = r.choice(
            [r.randrange(0x7C00), r.randrange(0x3000, 0x6000), r.choice([0, 1, 0x3FF, 0x400, 0x7BFF, 0x7C00])]
        )
        return b"\xf9" + (0x7E00 if r.random() < 0.05 else bits | r.choice([0, 0x8000])).to_bytes(2, "big")
    first, layout = r.choice([(b"\xfa", ">f"), (b"\xfb", ">d")])
    return first + struct.pack(layout, float(decimal(r, False)))


def text(r: Random) -> str:
    return "".join(r.choices(LETTERS, k=r.randint(0, 5))) if r.random() < 0.85 else "s" * r.choice([23, 24, 255, 256])


def piece(r: Random, major: int) -> bytes:
    data = text(r).encode() if major == 3 else r.randbytes(r.choice([0, 1, 2, 3, 5, 8, 23, 24]))
    return head(r, major, len(data)) + data


def string(r: Random, major: int) -> bytes:
    if r.random() < 0.6:
        return piece(r, major)
    return bytes([major * 32 + 31]) + b"".join(piece(r, major) for _ in range(r.randint(0, 5))) + b"\xff"


def collection(r: Random, major: int, depth: int, count: int) -> bytes:
    body = b"".join(item(r, depth - 1) if count < 9 else bytes([r.randrange(24)]) for _ in range(count * (major - 3)))
    return head(r, major, count) + body if r.random() < 0.6 else bytes([major * 32 + 31]) + body + b"\xff"


def tagged(r: Random, depth: int) -> bytes:
    return head(r, 6, r.choice([r.randrange(26), number(r)])) + item(r, depth - 1)


def item(r: Random, depth: int) -> bytes:
    pick = r.randrange(12 if depth > 0 else 6)
    if pick < 6:
        return [
            integer,
            integer,
            real,
            lambda r: bytes([r.randint(0xF4, 0xF7)]),
            lambda r: string(r, 2),
            lambda r: string(r, 3),
        ][pick](r)
    return tagged(r, depth) if pick == 6 else collection(r, 4 + pick % 2, depth, r.randint(0, 3))


def shown(*items: bytes) -> Script:
    return [command for data in items for command in (("load", 0, data.hex()), ("describe", 0), ("dump", 0))]


def scalar(r: Random, slot: int) -> tuple[object, ...]:
    bits = r.choice([8, 16, 32, 64])
    integers = [(f"uint{bits}", slot, number(r, bits)), (f"negint{bits}", slot, number(r, bits))]
    others = [
        ("bool", slot, r.randrange(2)),
        ("null", slot),
        ("ctrl", slot, r.choice([0, 19, 20, 21, 22, 23, 24, 32, 255])),
    ]
    floats = [(f"float{size}", slot, decimal(r, size == 2)) for size in (2, 4, 8)]
    return r.choice(
        [*integers, *integers, *others, *floats, ("string", slot, text(r)), ("bytes", slot, r.randbytes(3).hex())]
    )


def integers(r: Random) -> Script:
    return shown(*(integer(r) + r.randbytes(r.randrange(2)) for _ in range(4)))


def floats(r: Random) -> Script:
    size = r.choice([2, 2, 4, 8])
    script = [*shown(real(r), real(r)), (f"float{size}", 1, decimal(r, size == 2)), ("describe", 1), ("dump", 1)]
    return script + [("encode", "half", decimal(r, True), 3) for _ in range(3)]


def strings(r: Random) -> Script:
    if r.random() < 0.25:
        data = text(r).encode()[:8] + bytes.fromhex(r.choice(NOT_UTF8)) + b"z" * r.randrange(2)
        return shown(string(r, 3), r.choice([b"", b"\x7f", b"\x81"]) + head(r, 3, len(data)) + data + b"\xff")
    return shown(string(r, 2), string(r, 3))


def containers(r: Random) -> Script:
    return [*shown(collection(r, r.choice([4, 5]), 2, r.choice([0, 1, 2, 2, 3, 3, 5, 23, 24]))), ("facts", 0)]


def tags(r: Random) -> Script:
    script = [*shown(tagged(r, 2)), ("get", 1, 0), ("facts", 1), ("tag", 2, 1, r.choice([r.randrange(26), number(r)]))]
    return [*script, ("dump", 2), r.choice([("null", 0), ("share", 3, 0), ("copy", 0, 0)]), ("facts", 1)]


def faults(r: Random) -> Script:
    good = item(r, 2)
    opening = r.choice(
        [b"", b"\x82\x01", b"\x9f", b"\xa1", b"\xbf", b"\xbf\x01", b"\xc1", b"\x5f", b"\x7f", b"\x9f\x81", b"\x7f\x61a"]
    )
    broken = [
        good[: r.randrange(len(good))],
        opening + good[: r.randrange(len(good))],
        opening + b"\xff",
        opening + good + b"\xff",
    ]
    broken += [opening + bytes([r.choice(MALFORMED)]) + good, r.choice([b"\x5f", b"\x7f"]) + good + b"\xff"]
    script: Script = [("load", 0, data.hex()) for data in r.sample(broken, 4)]
    if r.random() < 0.06:
        nest = r.choice([b"\x81", b"\xc1"]) * r.choice([2047, 2048, 2049])
        script.append(("load", 0, (nest + r.choice([b"\x00", b"\x80", b"\x5f\xff", b"\x81\x00"])).hex()))
    return script


def streaming(r: Random) -> Script:
    parts = [item(r, 1) for _ in range(r.randint(1, 3))]
    parts += [r.choice([b"", b"\xff", b"\x61\xff", head(r, r.randint(4, 6), number(r))])]
    r.shuffle(parts)
    last = r.choice([item(r, 0), head(r, r.randint(2, 3), number(r, 32) + 1) + b"?"])
    return [
        (
            "stream",
            0,
            (b"".join(parts) + r.choice([b"", last[: r.randrange(len(last))], bytes([r.choice(MALFORMED)])])).hex(),
        )
    ]


def encoders(r: Random) -> Script:
    script: Script = []
    for _ in range(8):
        bits = r.choice([8, 16, 32, 64])
        heads = ["uint", "negint", "bytestring_start", "string_start", "array_start", "map_start", "tag"]
        bare = ["null", "undef", "break", *(f"indef_{kind}_start" for kind in ("bytestring", "string", "array", "map"))]
        calls = [(r.choice(["uint", "negint"]) + str(bits), number(r, bits)), (r.choice(heads), number(r, bits))] * 3
        others = [(r.choice(bare), ""), r.choice([("bool", r.randrange(2)), ("ctrl", number(r, 8))])]
        script.append(
            (
                "encode",
                *r.choice([*calls, *others, (r.choice(["half", "single", "double"]), decimal(r, True))]),
                r.choice([0, 1, 2, 3, 4, 5, 8, 9, 9, 9, 9, 9]),
            )
        )
    return script


def building(r: Random) -> Script:
    kind = r.choice(["map", "map", "array", "string", "bytes"])
    script: Script = [(kind, 0, r.choice(["_", r.randint(0, 5)]) if kind in ("map", "array") else "_")]
    for _ in range(r.randint(1, 6)):
        if kind in ("map", "array"):
            script += [
                scalar(r, 1),
                *([scalar(r, 2), ("add", 0, 1, r.choice([1, 2, 2]))] if kind == "map" else [("push", 0, 1)]),
            ]
        else:
            script += [(kind, 1, text(r) if kind == "string" else r.randbytes(r.randrange(4)).hex()), ("chunk", 0, 1)]
    return [*script, ("facts", 0), ("facts", 1), ("describe", 0), ("dump", 0)]


def editing(r: Random) -> Script:
    script: Script = [("array", 0, r.choice(["_", r.randint(1, 5)])), scalar(r, 1), ("push", 0, 1)]
    for _ in range(r.randint(3, 8)):
        script += [scalar(r, 1)] * (r.random() < 0.6)
        script.append(r.choice([("push", 0, 1), ("set", 0, 1, r.randrange(5)), ("replace", 0, 1, r.randrange(4))]))
    return [*script, ("get", 2, 0, 0), ("facts", 0), ("facts", 1), ("facts", 2), ("dump", 0)]


def sharing(r: Random) -> Script:
    script: Script = [
        r.choice([("uint8", 0, number(r, 8)), ("negint32", 0, number(r, 32)), ("bool", 0, 1)]),
        ("array", 1, "_"),
    ]
    script += [("map", 2, r.choice(["_", 2, 3])), ("array", 3, r.choice(["_", 3])), ("push", 1, 0), ("tag", 4, 1, 2)]
    moves: Script = [
        ("push", 1, 0),
        ("add", 2, 0, 1),
        ("add", 2, 4, 0),
        ("push", 3, 2),
        ("push", 3, 4),
        ("flip", 0),
        ("flip", 0),
    ]
    moves += [
        ("share", 5, 0),
        ("share", 5, 1),
        ("get", 5, 4),
        ("copy", 0, 0),
        ("copy", 1, 1),
        ("copy", 2, 2),
        ("copy", 3, 3),
    ]
    moves += [("tag", 4, 0, 30), ("replace", 1, 0, 0), ("set", 3, 1, 0), ("array", 3, "_"), ("map", 2, 1)]
    return [
        *script,
        *r.choices(moves, k=r.randint(5, 14)),
        *((word, slot) for slot in range(5) for word in ("facts", "dump")),
    ]


def copying(r: Random) -> Script:
    return [("load", 0, item(r, 2).hex()), ("copy", 1, 0), ("null", 0), ("describe", 1), ("facts", 1), ("dump", 1)]


def capacity(r: Random) -> Script:
    data = item(r, 2)
    sizes = {0, 1, len(data) - 2, len(data) - 1, len(data), *(r.randint(0, len(data)) for _ in range(6))}
    return [("load", 0, data.hex()), *(("write", 0, size) for size in sorted(sizes) if size >= 0)]


GROUPS = [
    integers,
    floats,
    strings,
    containers,
    tags,
    faults,
    streaming,
    encoders,
    building,
    editing,
    sharing,
    copying,
    capacity,
]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            yield {"group": group.__name__, "args": flatten(group(rng))}
