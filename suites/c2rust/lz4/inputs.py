"""Input makers shared by the lz4 generators."""

import base64
import random

WORDS = ["the ", "then ", "there ", "other ", "mother ", "rest", "ore", "in ", "inter", "ing ", "nation", "al ", ".\n"]


def case(args: list[object], data: bytes) -> dict[str, object]:
    return {"args": [str(arg) for arg in args], "stdinBase64": base64.b64encode(data).decode()}


def compressible(rng: random.Random, size: int) -> str:
    """Text with overlapping repeats, runs and stretches of noise."""
    alphabet = rng.choice(["ab", "acgt", "abcdefghijklmnopqrstuvwxyz0123456789"])
    text = ""
    while len(text) < size:
        roll = rng.random()
        if roll < 0.45 and text:
            start = rng.randrange(len(text))
            text += text[start : start + rng.randint(4, rng.choice([10, 40]))]
        elif roll < 0.5:
            text += rng.choice(["0", "-=", "abc"]) * rng.randint(3, 14)
        elif roll < 0.7:
            text += "".join(rng.choices(WORDS, k=rng.randint(1, 4)))
        else:
            text += "".join(rng.choices(alphabet, k=rng.randint(1, rng.choice([6, 6, 30, 90]))))
    return text[:size]


def sequence(literals: bytes, offset: int = 0, length: int = 0) -> bytes:
    """One sequence of a block; without an offset, the closing one."""

    def extra(n: int) -> bytes:
        return b"\xff" * ((n - 15) // 255) + bytes([(n - 15) % 255]) if n >= 15 else b""

    code = length - 4 if offset else 0
    head = bytes([min(len(literals), 15) << 4 | min(code, 15)]) + extra(len(literals)) + literals
    return head + offset.to_bytes(2, "little") + extra(code) if offset else head


def block(rng: random.Random, history: bytes, count: int, far: bool = False) -> tuple[bytes, bytes]:
    """A block of `count` matches and its content. With `far`, the last match starts before the history."""
    packed, plain = b"", bytearray(history)
    for index in range(count):
        literals = compressible(rng, rng.choice([0, 1, 3, 6, 14, 15, 22]) or int(not plain)).encode()
        plain += literals
        offset = rng.randint(1, min(len(plain), rng.choice([4, 30, 9999, 9999])))
        length = rng.choice([4, 5, 7, 11, 18, 19, rng.randint(4, 40), rng.randint(4, 320)])
        too_far = len(plain) + rng.randint(1, 3)
        packed += sequence(literals, too_far if far and index == count - 1 else offset, length)
        for _ in range(length):
            plain.append(plain[-offset])
    tail = compressible(rng, rng.randint(8, 18)).encode()
    return packed + sequence(tail), bytes(plain[len(history) :]) + tail


def edges(rng: random.Random) -> list[tuple[str, int]]:
    """Texts at the limits of the lengths' encoding and of the block's end, each with a capacity that is tight or ample."""

    def noise(size: int) -> str:
        return "".join(rng.choices([chr(code) for code in range(0x21, 0x7F)], k=size))

    found = []
    for size, packed in [(1, 2), (14, 15), (15, 17), (269, 271), (270, 273)]:
        text = noise(size)
        found += [(text, packed), (text, packed - 1)]
    for size, packed in [(24, 10), (25, 11), (279, 11), (280, 12), (1300, 16)]:
        found += [("a" * size, packed), ("a" * size, packed - 1)]
    phrase = noise(1100)
    found.append(
        (phrase + "".join(noise(3) + phrase[:size] for size in (18, 19, 273, 274, 529, 1040)) + noise(20), 8192)
    )
    found.append(("".join(noise(size) + "=" * 24 for size in (13, 14, 15, 268, 269, 270, 524, 525)), 8192))
    found += [
        (phrase[:20] + phrase[:size] + noise(tail), 8192) for size, tail in [(4, 7), (4, 8), (4, 9), (13, 0), (20, 0)]
    ]
    found.append((compressible(rng, 4096), 8192))
    return found
