# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import hashlib
import random
from collections.abc import Iterator

from inputs import TEXTS, b64, compact
from jose import jwk

ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def case(rng: random.Random, private: bool, flaw: str = "", scalar: int = 0) -> dict[str, object]:
    scalar = scalar or rng.randrange(1, rng.choice([ORDER, ORDER, 2**40]))
    members = {"kty": "EC", "crv": "P-256", "x": "", "y": "", "d": b64(scalar.to_bytes(32).lstrip(b"\0"))}
    key = jwk.construct(members, "ES256")
    if not private:
        members = {name: key.to_dict()[name] for name in ["kty", "crv", "x", "y"]}
    if flaw == "type":
        members["kty"] = rng.choice(["RSA", "oct", "ec"])
    elif flaw == "missing":
        del members[rng.choice(["crv", "x", "y"])]
    elif flaw == "point":
        members["y"] = b64(rng.randbytes(31))
    message = f"{rng.choice(TEXTS)} {rng.randrange(99)}"
    signature = key.prepared_key.sign_deterministic(message.encode(), hashfunc=hashlib.sha256)
    signature = {
        "mirrored": signature[:32] + (ORDER - int.from_bytes(signature[32:])).to_bytes(32),
        "zero": signature[:32] + bytes(32),
        "long": signature[:32] + b"\0" + signature[32:],
    }.get(flaw, signature)
    signed = (
        [] if flaw in ["unsigned", "type", "missing", "point"] else [message + "!" * (flaw == "text"), b64(signature)]
    )
    return {"args": [compact(members), *signed]}


VISIBLE = [
    case(random.Random(0), True, "unsigned", 2),
    case(random.Random(1), False),
    case(random.Random(2), True, "text"),
    case(random.Random(3), False, "point"),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for scalar in [1, ORDER - 1, 379]:  # the x of 379 G starts with a zero byte
        yield case(rng, True, scalar=scalar)
    for flaw in ["mirrored", "zero", "long"]:
        yield case(rng, False, flaw)
    while True:
        flaws = ["type", "missing", "point"] if rng.random() < 0.15 else ["", "", "text", "mirrored", "unsigned"]
        yield case(rng, rng.random() < 0.5, rng.choice(flaws))
