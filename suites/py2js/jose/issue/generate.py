# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json
import random
from collections.abc import Iterator

from inputs import record, secret

VISIBLE = [
    {"args": ["HS256", "secret", '{"sub": "ann", "id": 7}', "null", ""]},
    {"args": ["HS384", "sécret", '{"name": "Zoë"}', '{"kid": "k1", "Zone": {"b": 1, "a": 2}}', ""]},
    {"args": ["HS512", "secret", "{}", '{"typ": "at+jwt"}', "token-1"]},
    {"args": ["HS128", "secret", "{}", "null", ""]},
]
ASYMMETRIC = ["ssh-rsa AAAA", "my ssh-ed25519", "-----BEGIN PUBLIC KEY-----", "x-----BEGIN CERTIFICATE-----"]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["HS256", "", "{}", "{}", ""]}
    yield {"args": ["HS256", "-----BEGIN NOTES-----", "{}", '{"alg": "HS512", "typ": null}', ""]}
    yield {"args": ["HS384", "ssh-key", '{"at_hash": "old", "sub": "a"}', "null", "é"]}
    yield {"args": ["hs256", ASYMMETRIC[0], "{}", "null", ""]}
    while True:
        algorithm, key = rng.choice(["HS256", "HS384", "HS512"]), secret(rng)
        access_token = rng.choice(["", "", f"at-{rng.randrange(999)}"])
        roll = rng.random()
        if roll < 0.06:
            algorithm, access_token = rng.choice(["HS1", "PS256", "hs512", "EdDSA"]), ""
        elif roll < 0.13:
            key = rng.choice(ASYMMETRIC)
        headers = rng.choice([None, record(rng), {"typ": "x", "kid": secret(rng)}])
        claims = json.dumps(record(rng, 2), ensure_ascii=rng.random() < 0.3)
        yield {"args": [algorithm, key, claims, json.dumps(headers, ensure_ascii=False), access_token]}
