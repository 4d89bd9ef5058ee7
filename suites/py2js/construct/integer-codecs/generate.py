# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": text.split()}
    for text in ["Int24sl -2 x0102ff00", "VarInt 300 xac0299", "ZigZag -1 64 x05", "Int16ub 258 65536 x01"]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [
        "VarInt 0 127 128 -1 x x80 x8000",
        "Int24ub 16777215 16777216 -1",
        "Int64sb -9223372036854775808 9223372036854775808",
        "Int24sb -8388608 -8388609 8388608",
        "ZigZag 0 -64 -65",
    ]:
        yield {"args": text.split()}
    while True:
        variable = rng.random() < 0.35
        bits = 90 if variable else rng.choice([8, 16, 24, 32, 64])
        signed = rng.random() < 0.5
        name = (
            ("ZigZag" if signed else "VarInt") if variable else f"Int{bits}{'s' if signed else 'u'}{rng.choice('bl')}"
        )
        args = [name]
        for _ in range(rng.randint(2, 5)):
            wrong = rng.random() < 0.05
            if rng.random() < 0.5:
                number = rng.getrandbits(rng.randint(1, bits - signed)) + (wrong << bits)
                args.append(str(-number if signed and rng.random() < 0.5 else number))
            else:
                data = rng.randbytes(bits // 8)
                if variable:
                    data = bytes([*(byte | 128 for byte in data[: rng.randint(0, 11)]), rng.randrange(128)])
                args.append("x" + (data[:-1] if wrong else data + rng.randbytes(rng.randint(0, 2))).hex())
        yield {"args": args}
