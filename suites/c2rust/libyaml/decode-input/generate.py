# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from base64 import b64encode
from collections.abc import Iterator

RANGES = [(0x61, 0x7A), (0x30, 0x39), (0xA1, 0x7FF), (0x3041, 0xD7FF), (0xFF00, 0xFFFD), (0x10000, 0x10FFFF)]
FORMS = [(b"", "utf-8"), (b"\xef\xbb\xbf", "utf-8"), (b"\xff\xfe", "utf-16-le"), (b"\xfe\xff", "utf-16-be")]


def case(data: bytes) -> dict[str, object]:
    return {"args": [], "stdinBase64": b64encode(data).decode()}


VISIBLE = [
    case("café".encode()),
    case("\ufeffa😀".encode("utf-16-le")),
    case("\ufeff日本".encode("utf-16-be")),
    case(b"ab\xe2\x82Z"),
]


def word(rng: random.Random) -> str:
    return "".join(chr(rng.randint(*rng.choice(RANGES))) for _ in range(rng.randint(1, 7)))


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for data in [
        b"",
        b"\xff\xfe",
        b"a\xc0\x80",
        b"a\xf4\x90\x80\x80",
        b"\xfe\xff\0a\xd8\0",
        b"ab\xf0\x9f",
        b"\xff\xfea\0b",
    ]:
        yield case(data)
    while True:
        mark, codec = rng.choice(FORMS)
        middle = b""
        if rng.random() < 0.15:
            middle = rng.choice("\x01\x7f\x9f\uffff\ud800\udbff\udc00").encode(codec, "surrogatepass")
            if codec == "utf-8" and rng.random() < 0.5:
                middle = rng.choice([b"\x80", b"\xf8", b"\xc3", b"\xe0\x80\xaf", b"\xf0\x9f"])
        yield case(mark + word(rng).encode(codec) + middle + word(rng).encode(codec))
