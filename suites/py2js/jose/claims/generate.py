# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import hashlib
import random
from collections.abc import Iterator

from inputs import b64, compact, malformed, token

AT_HASH = b64(hashlib.sha256(b"at").digest()[:16])
BAD = {
    "iat": ["soon", "1.5"],
    "nbf": [1001, "1040", "x"],
    "exp": [999, "960", "", True],
    "aud": ["other", [], 7, ["api", 1], None],
    "iss": ["evil", 3],
    "sub": ["eve", 5, None],
    "jti": [9, ["j"]],
    "at_hash": ["AAAA"],
}


def case(claims: object, key: str = "secret", **expectations: object) -> dict[str, object]:
    return {"args": [token({"alg": "HS256"}, compact(claims), key), compact(expectations)]}


VISIBLE = [
    case({"sub": "ann", "exp": 1000, "aud": ["web", "api"]}, audience="api", subject="ann"),
    case({"exp": "990", "iss": "me"}, issuer=["me", "you"], options={"leeway": 10}),
    case({"jti": 5, "at_hash": AT_HASH}, access_token="at", options={"verify_jti": False}),
    case({"exp": 999}),
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case({"sub": "ann"}, "wrong")
    yield case([1], "wrong", options={"verify_signature": False})
    yield case({}, options={"require_jti": True, "require_exp": True})
    yield case({"jti": 1}, options={"verify_jti": False, "require_jti": True})
    yield case({"aud": "api", "at_hash": AT_HASH})
    yield case({"at_hash": AT_HASH}, audience="api", subject="ann")
    yield case({"sub": 1}, issuer="me")
    yield case({"exp": 1, "nbf": 1001})
    for text in malformed(token({"alg": "HS256"}, '{"jti":"j"}', "secret")):
        yield {"args": [text, "{}"]}
    yield case({"iss": "m"}, issuer="me")
    yield case({"aud": "api"}, audience="ap")
    yield case({"iss": "me", "sub": "ann"}, options={"require_aud": False, "other": True})
    yield case({"nbf": 1005, "exp": 995}, options={"leeway": 5})
    for name, values in BAD.items():
        yield case({name: values[-1]}, audience="api", access_token="at", options={f"require_{name}": True})
    while True:
        good = {
            "iat": rng.choice([rng.randrange(5000), "12", True]),
            "nbf": rng.choice([1000, rng.randrange(1000), "-5", False]),
            "exp": rng.choice([1000, rng.randint(1000, 9999), "2000"]),
            "aud": rng.choice(["api", ["web", "api"]]),
            "iss": "me",
            "sub": "ann",
            "jti": f"j{rng.randrange(999)}",
            "at_hash": AT_HASH,
        }
        claims = {name: good[name] for name in rng.sample(list(good), rng.randint(2, 4))}
        needs = {
            "aud": ("audience", "api"),
            "iss": ("issuer", rng.choice(["me", ["you", "me"]])),
            "sub": ("subject", "ann"),
            "at_hash": ("access_token", "at"),
        }
        expectations = dict(needs[name] for name in claims if name in needs)
        options: dict[str, object] = {}
        name = rng.choice(list(claims))
        if rng.random() < 0.3:
            claims[name] = rng.choice(BAD[name])
            if rng.random() < 0.45:
                options[f"verify_{name}"] = False
        elif rng.random() < 0.3:
            options[f"require_{name}"] = True
        if rng.random() < 0.3:
            options["leeway"] = rng.choice([1, 39, 40])
        if options:
            expectations["options"] = options
        yield case(claims, **expectations)
