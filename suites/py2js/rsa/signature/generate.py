# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import rsa
from inputs import private_key

WORDS = ["pay", "Alice", "100", "€", "-v", "by noon", "für", "Bob"]


def case(rng: random.Random, command: str, flaw: str = "") -> dict[str, object]:
    method = rng.choice(["SHA-1", "SHA-256"])
    key = private_key(rng, (368 if method == "SHA-1" else 496) + (-16 if flaw == "small" else rng.randint(0, 20)))
    message = " ".join(rng.choices(WORDS, k=16 if rng.random() < 0.1 else rng.randint(1, 4)))
    if command == "sign":
        name = rng.choice(["sha-1", "SHA256", "CRC"]) if flaw == "name" else method
        return {"args": ["sign", message, f"{key.p:x}", f"{key.q:x}", f"{key.e:x}", name]}
    signature = rsa.sign(message.encode(), key, method)
    if flaw == "filler":
        block = pow(int.from_bytes(signature), key.e, key.n) ^ 1 << 8 * (len(signature) - 5)
        signature = pow(block, key.d, key.n).to_bytes(len(signature))
    signature = {"long": b"\0" + signature, "cut": signature[1:]}.get(flaw, signature)
    return {"args": ["verify", message + "!" * (flaw == "text"), f"{key.n:x}", f"{key.e:x}", signature.hex()]}


VISIBLE = [
    case(random.Random(0), "sign"),
    case(random.Random(1), "sign"),
    case(random.Random(2), "verify"),
    case(random.Random(3), "verify", "text"),
]
FLAWS = [("sign", "small"), ("sign", "name"), *(("verify", flaw) for flaw in ["text", "filler", "long", "cut"])]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for command, flaw in FLAWS:
        yield case(rng, command, flaw)
    while True:
        yield case(rng, *rng.choice(FLAWS)) if rng.random() < 0.08 else case(rng, rng.choice(["sign", "verify"]))
