# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import TEXTS, b64, compact, malformed, secret, token


def jwk(key: str) -> dict[str, str]:
    return {"kty": "oct", "k": b64(key)}


SIGNED = token({"alg": "HS256"}, "hello", "right")
FOREIGN = {"kty": "RSA"}

VISIBLE = [
    {"args": [SIGNED, "right", "HS256"]},
    {"args": [token({"alg": "HS384"}, "Zoë", "right", "sha384"), compact({"keys": [jwk("wrong"), jwk("right")]})]},
    {"args": [SIGNED, compact({"old": "wrong", "new": "right"}), "HS512", "HS256"]},
    {"args": [SIGNED, compact(["wrong", "worse"])]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": [SIGNED, compact(["right", FOREIGN])]}
    yield {"args": [SIGNED, compact([FOREIGN, "right"])]}
    yield {"args": [SIGNED, "{}"]}
    yield {"args": [SIGNED, "[]"]}
    yield {"args": [token({"alg": "none"}, "x", "right"), "right"]}
    yield {"args": [token({"typ": "JWT"}, "x", "right"), "right", "HS256"]}
    yield {"args": [token({"alg": "HS256"}, "digits", "1234"), "[7,1234]"]}
    for text in malformed(SIGNED):
        yield {"args": [text, "right"]}
    for keys in ["null", '["wrong",true]', '[["right"]]', '{"keys":[]}', '{"a":{"k":"cmlnaHQ"}}', '"right"']:
        yield {"args": [SIGNED, keys]}
    certificate = "x-cert-v01@openssh.com"
    for key in ["1.50", "-7", "", "a ssh-rsa", f"{certificate} AAAA", certificate, f"a {certificate}"]:
        yield {"args": [token({"alg": "HS256"}, f"for {key}", key), key]}
    yield {"args": [token({"alg": "HS256"}, "", "ssh-rsa"), compact(jwk("ssh-rsa"))]}
    while True:
        bits, key = rng.choice([256, 256, 384, 512]), secret(rng)
        signed = token({"alg": f"HS{bits}"}, f"{rng.choice(TEXTS)} #{rng.randrange(999)}", key, f"sha{bits}")
        ring = [secret(rng) for _ in range(rng.randint(0, 2))]
        roll = rng.random()
        if roll < 0.05:
            key += "x"
        elif roll < 0.08:
            signed = signed[:-4]
        elif roll < 0.11:
            signed = rng.choice(malformed(signed))
        ring.insert(rng.randint(0, len(ring)), key)
        mixed = [rng.choice([item, jwk(item)]) for item in ring]
        shapes = [key, jwk(key), mixed, {"keys": [jwk(item) for item in ring]}, dict(zip("abc", mixed, strict=False))]
        allowed = ["HS256", "HS384"] if rng.random() < 0.15 else rng.choice([[], [f"HS{bits}"], ["RS256", f"HS{bits}"]])
        yield {"args": [signed, rng.choice([key, *map(compact, shapes)]), *allowed]}
