# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": args}
    for args in [
        ["8", "utf8", "build", "héé"],
        ["terminated", "utf_16_be", "parse", "010000410000ffff"],
        ["varint", "utf16", "build", "a😀"],
        ["byte", "ascii", "parse", "0241e9"],
    ]
]
UNITS = {"ascii": 1, "utf8": 1, "utf16": 2, "utf_16_le": 2, "utf_16_be": 2, "utf_32_le": 4, "utf_32_be": 4}


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in [
        ["terminated", "utf16", "build", ""],
        ["byte", "utf_32_le", "build", "x" * 64],
        ["varint", "utf_32_be", "build", "y" * 40],
        ["byte", "utf16", "parse", "04feff0041"],
        ["5", "utf_16_le", "parse", "4100000000"],
        ["6", "utf8", "parse", "410042000000"],
        ["byte", "utf8", "parse", "04efbbbf41"],
        ["byte", "utf_16_le", "parse", "0200d8"],
    ]:
        yield {"args": args}
    while True:
        encoding = rng.choice(list(UNITS))
        unit = UNITS[encoding]
        alphabet = "abcXYZ 019" + ("" if encoding == "ascii" and rng.random() < 0.85 else "éĀ€日😀")
        text = "".join(rng.choices(alphabet, k=rng.randint(0, 9)))
        data = text.encode({"ascii": "utf8", "utf16": "utf_16_le"}.get(encoding, encoding))
        if encoding == "utf16":
            data = rng.choice([data, b"\xff\xfe" + data, b"\xfe\xff" + text.encode("utf_16_be")])
        if rng.random() < 0.06:
            data = data[:-1]
        size = max(0, len(data) + rng.randint(-1, 9))
        framing = rng.choice(["terminated", "terminated", str(size), str(size), "byte", "word", "varint"])
        if rng.random() < 0.45:
            yield {"args": [framing, encoding, "build", text]}
            continue
        if framing == "terminated":
            data += bytes(unit)
        elif framing.isdigit():
            data = data.ljust(size, b"\0")
        else:
            data = len(data).to_bytes(2 if framing == "word" else 1, "little") + data
        data = data[:-1] if rng.random() < 0.06 else data + rng.randbytes(rng.randint(0, 3))
        yield {"args": [framing, encoding, "parse", data.hex()]}
