# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import struct
from collections.abc import Iterator

from inputs import block, case, compressible

P1, P2, P3, P4, P5 = 0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F, 0x165667B1
MASK = 2**32 - 1
FLAWS = ["magic", "flags", "descriptor", "header-sum", "huge", "block-sum", "far", "size", "content-sum", "cut"]


def rotl(value: int, bits: int) -> int:
    value &= MASK
    return (value << bits | value >> (32 - bits)) & MASK


def xxh32(data: bytes) -> int:
    words = struct.unpack_from(f"<{len(data) // 4}I", data)
    striped = len(data) // 16 * 4
    lanes = [P1 + P2, P2, 0, -P1]
    for i in range(striped):
        lanes[i % 4] = rotl(lanes[i % 4] + words[i] * P2, 13) * P1
    h = (sum(map(rotl, lanes, (1, 7, 12, 18))) if striped else P5) + len(data)
    for word in words[striped:]:
        h = rotl(h + word * P3, 17) * P4
    for byte in data[len(words) * 4 :]:
        h = rotl(h + byte * P5, 11) * P1
    for shift, factor in ((15, P2), (13, P3), (16, 1)):
        h &= MASK
        h = (h ^ h >> shift) * factor
    return h


def u32(value: int) -> bytes:
    return struct.pack("<I", value)


def skippable(rng: random.Random) -> bytes:
    size = rng.randrange(12)
    return u32(0x184D2A50 + rng.randrange(16)) + u32(size) + rng.randbytes(size)


def frame(rng: random.Random, blocks: int, flaw: str = "") -> bytes:
    flags = 0x40 | rng.getrandbits(6) & 0x3D | {"block-sum": 0x10, "size": 0x08, "content-sum": 0x04}.get(flaw, 0)
    size_id = rng.randint(4, 7)
    body = content = b""
    for _ in range(blocks):
        if flaw != "far" and rng.random() < 0.3:
            data = plain = compressible(rng, rng.randrange(20)).encode()
            word = 2**31 + len(data)
        else:
            data, plain = block(rng, b"" if flags & 0x20 else content, rng.randint(1, 2), flaw == "far")
            word = len(data)
        body += u32(4 ** (size_id + 4) + 1 if flaw == "huge" else word) + data
        body += u32(xxh32(data) ^ (flaw == "block-sum")) if flags & 0x10 else b""
        content += plain
    body += u32(0) + (u32(xxh32(content) ^ (flaw == "content-sum")) if flags & 0x04 else b"")
    header = bytes(
        [
            flags ^ (rng.choice([0x02, 0x40, 0x80, 0x82]) if flaw == "flags" else 0),
            size_id << 4 ^ (rng.choice([0x80, 0x40, 0x01, 0x48]) if flaw == "descriptor" else 0),
        ]
    )
    header += struct.pack("<Q", len(content) + (flaw == "size")) if flags & 0x08 else b""
    header += rng.randbytes(4) if flags & 0x01 else b""
    header += bytes([xxh32(header) >> 8 & 0xFF ^ (flaw == "header-sum")])
    return u32(0x184D2204 ^ (flaw == "magic")) + header + (body[: rng.randrange(len(body))] if flaw == "cut" else body)


VISIBLE = [
    case([], frame(random.Random(1), 1)),
    case([], frame(random.Random(2), 3)),
    case([], skippable(random.Random(3)) + frame(random.Random(4), 0)),
    case([], frame(random.Random(5), 1, "content-sum")),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case([], b"")
    flaws = rng.sample(FLAWS, len(FLAWS))
    while True:
        parts = [
            skippable(rng) if rng.random() < 0.5 else frame(rng, rng.randint(0, 1)) for _ in range(rng.randrange(2))
        ]
        flaw = ""
        if rng.random() < 0.2:
            flaw = flaws.pop(0)
            flaws.append(flaw)
        parts.append(frame(rng, rng.randint(1, 3), flaw))
        if not flaw and rng.random() < 0.1:
            parts.append(skippable(rng))
        yield case([], b"".join(parts))
