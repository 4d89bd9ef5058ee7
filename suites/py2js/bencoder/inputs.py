"""Input makers shared by the bencoder generators."""

import base64
import random

WORDS = ["", "a", "b", "ab", "B", "e", "i1e", "10", "9", "spam", "x y", "it's", 'a"b', "3:abc", "name", "z\\"]


def integer(rng: random.Random) -> int:
    return rng.choice([0, -1, rng.randint(-99, 999), rng.randint(-(10**25), 10**25)])


def string(raw: bytes) -> bytes:
    return b"%d:%s" % (len(raw), raw)


def blob(rng: random.Random) -> bytes:
    return rng.randbytes(rng.randint(1, 4)) if rng.random() < 0.25 else rng.choice(WORDS).encode()


def document(rng: random.Random, depth: int, sloppy: bool = False, top: bool = True) -> bytes:
    """Bencoded bytes; sloppy ones have padded numbers, dangling keys and integer keys."""
    kind = rng.choice("ldd" if top else "issld" if depth else "is")
    pad = b"0" * rng.randint(1, 2) if sloppy and rng.random() < 0.2 else b""
    if kind == "i":
        n = integer(rng)
        return b"i%s%s%de" % (b"-" if n < 0 or (pad and n == 0) else b"", pad, abs(n))
    if kind == "s":
        return pad + string(blob(rng))
    parts = []
    for _ in range(rng.randint(top, 4)):
        if kind == "d":
            parts.append(b"i%de" % rng.randint(0, 3) if sloppy and rng.random() < 0.03 else string(blob(rng)))
        parts.append(document(rng, depth - 1, sloppy, False))
    if sloppy and kind == "d" and rng.random() < 0.15:
        parts.append(string(blob(rng)))
    return kind.encode() + b"".join(parts) + b"e"


def damage(rng: random.Random, data: bytes) -> bytes:
    at = rng.randrange(len(data))
    return rng.choice([data[:at], data + b"e", data[:at] + rng.choice([b"x", b"i", b"-", b"7"]) + data[at + 1 :]])


def case(data: bytes, *args: str) -> dict[str, object]:
    if data.isascii():
        return {"args": list(args), "stdin": data.decode()}
    return {"args": list(args), "stdinBase64": base64.b64encode(data).decode()}
