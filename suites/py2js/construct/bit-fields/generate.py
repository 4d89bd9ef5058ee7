# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

VISIBLE = [
    {"args": args}
    for args in [
        ["a:u3 b:flag 2 c:s10", "bfff", '{"a": 1}'],
        ["a:u4 b:U16 c:s2*2", "1234567f", '{"c": [1, -2]}'],
        ["a:flag*3 5", "ff", "{}"],
        ["a:s4 b:u4", "7f", '{"a": 8}'],
    ]
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in [
        ["a:U12 4", "1234", "{}"],
        ["a:u16", "12", "{}"],
        ["a:u4*2", "12", '{"a": [1]}'],
        ["a:s1 b:s63", "80" * 8, '{"a": 0}'],
        ["8", "ff", "{}"],
        ["a:u8", "01", '{"a": -1}'],
    ]:
        yield {"args": args}
    for width in (1, 8, 64):
        for kind, least in (("u", 0), ("s", -(1 << width - 1))):
            most = least + (1 << width) - 1
            for values in ([least, most], [least, most + 1], [most, least - 1]):
                layout = f"{kind}{width}:{kind}{width}*2 {8 - 2 * width % 8}"
                yield {"args": [layout, rng.randbytes(width // 4 + 1).hex(), json.dumps({f"{kind}{width}": values})]}
    for args in [
        ["a:u8*0 b:u8*1 c:flag*0", "7f", "{}"],
        ["a:u8*0 8", "7f", '{"a": [1]}'],
        ["a:u4*2", "12", '{"a": [1, 2, 3]}'],
        ["a:flag*8", "a5", '{"a": []}'],
        ["a:u8", "", "{}"],
        ["a:u4 12", "12", "{}"],
        ["a:S8 b:S16 c:U24", "800080010203", '{"z": 1}'],
        ["a:S7 1", "80", "{}"],
        ["a:U9 7", "8000", "{}"],
    ]:
        yield {"args": args}
    while True:
        words, changes, total = [], {}, 0
        for name in "abcdef"[: rng.randint(2, 6)]:
            kind = rng.choice(["u", "u", "s", "s", "U", "S", "flag", "gap"])
            width = rng.choice([8, 16, 24, 64]) if kind in "US" else rng.randint(1, rng.choice([7, 13, 60]))
            if kind == "gap":
                words.append(str(width))
                total += width
                continue
            width = 1 if kind == "flag" else width
            count = rng.choice([0, 0, 0, 2, 3]) if width < 20 else 0
            words.append(f"{name}:{kind}{'' if kind == 'flag' else width}" + (f"*{count}" if count else ""))
            total += width * max(count, 1)
            if rng.random() < 0.5:
                offset = (1 << width - 1 if kind in "sS" else 0) - ((rng.random() < 0.05) << width)
                values = [
                    rng.random() < 0.5 if kind == "flag" else rng.getrandbits(width) - offset
                    for _ in range(max(count, 1))
                ]
                changes[name] = values[rng.random() < 0.05 :] if count else values[0]
        if total % 8:
            words.append(str(-total % 8))
        size = (total + 7) // 8 + (-1 if rng.random() < 0.04 else rng.randint(0, 1))
        yield {"args": [" ".join(words), rng.randbytes(size).hex(), json.dumps(changes)]}
