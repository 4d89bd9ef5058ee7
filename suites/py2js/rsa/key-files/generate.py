# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import base64
import random
import textwrap
from collections.abc import Iterator

from inputs import private_key

LABELS = {"public": "RSA PUBLIC KEY", "openssl": "PUBLIC KEY", "private": "RSA PRIVATE KEY"}


def element(tag: int, body: bytes) -> bytes:
    return bytes([tag, len(body)] if len(body) < 128 else [tag, 0x81, len(body)]) + body


def integers(*numbers: int) -> bytes:
    return element(0x30, b"".join(element(2, number.to_bytes(number.bit_length() // 8 + 1)) for number in numbers))


def case(rng: random.Random, kind: str, flaw: str = "") -> dict[str, object]:
    key = private_key(rng, 256 if flaw == "large" or rng.random() < 0.1 else rng.randint(24, 90))
    der = integers(key.n, key.e)
    if kind == "private":
        extras = [1, 2, 3] if flaw == "stale" else [key.exp1, key.exp2, key.coef]
        der = integers(rng.randint(1, 3) if flaw == "foreign" else 0, key.n, key.e, key.d, key.p, key.q, *extras)
    elif kind == "openssl":
        oid = bytes.fromhex("2a864886f70d0101") + (b"\x0a" if flaw == "foreign" else b"\x01")
        der = element(0x30, element(0x30, element(6, oid) + b"\5\0") + element(3, b"\0" + der))
    begin, end = f"-----BEGIN {LABELS[kind]}-----", f"-----END {LABELS[kind]}-----"
    lines = textwrap.wrap(base64.b64encode(der).decode(), rng.choice([64, 64, 30, 76]))
    if rng.random() < 0.3:
        lines.insert(rng.randint(0, len(lines)), rng.choice(["", "Comment: mine", "  "]))
    lines = [
        *rng.choice([[], [], ["my key"], [end]]),
        *{"unopened": [begin.lower()], "twice": [begin, begin]}.get(flaw, [begin]),
        *lines,
        *([] if flaw == "unclosed" else [end, *rng.choice([[], [], [], ["bye"], [begin]])]),
    ]
    return {"args": [kind], "stdin": rng.choice(["\n", "\n", "\r\n", " \n\t"]).join(lines) + rng.choice(["\n", ""])}


VISIBLE = [
    case(random.Random(0), "public"),
    case(random.Random(1), "openssl"),
    case(random.Random(2), "private", "large"),
    case(random.Random(3), "public", "unclosed"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for kind, flaw in [
        ("private", "foreign"),
        ("openssl", "foreign"),
        ("public", "twice"),
        ("private", "unopened"),
        ("private", "stale"),
        ("private", "large"),
    ]:
        yield case(rng, kind, flaw)
    while True:
        flaw = rng.choice(["stale", "foreign", "twice", "unopened", "unclosed"]) if rng.random() < 0.16 else ""
        yield case(rng, rng.choice(list(LABELS)), flaw)
