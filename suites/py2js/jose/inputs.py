import base64
import hmac
import json
import random

TEXTS = ["ann", "bob", "admin", "Zoë", "a/b", 'say "hi"', "x\\y", "1\n2\t3", "日本", "😀", "", "???>>>"]
KEYS = ["sub", "name", "role", "id", "Scope", "tags", "org", "_v"]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def b64(data: str | bytes) -> str:
    return base64.urlsafe_b64encode(data.encode() if isinstance(data, str) else data).decode().rstrip("=")


def value(rng: random.Random, depth: int) -> object:
    if depth and rng.random() < 0.3:
        return rng.choice([record(rng, depth - 1), [value(rng, 0) for _ in range(rng.randint(0, 3))]])
    return rng.choice([*rng.choices(TEXTS, k=3), rng.randint(-99, 10**10), rng.choice([True, False, None])])


def record(rng: random.Random, depth: int = 1) -> dict[str, object]:
    return {key: value(rng, depth) for key in rng.sample(KEYS, rng.randint(1, 3))}


def secret(rng: random.Random) -> str:
    return rng.choice(["key", "sécret", "-k ", "hunter"]) + str(rng.randrange(100))


def token(header: dict[str, object], payload: str, key: str, digest: str = "sha256") -> str:
    """A token with exactly this header, which need not name the hash that signs it."""
    signed = f"{b64(compact(header))}.{b64(payload)}"
    return f"{signed}.{b64(hmac.digest(key.encode(), signed.encode(), digest))}"


def malformed(signed: str) -> list[str]:
    """Copies of a token with segments missing, bad or holding strays."""
    header, payload, signature = signed.split(".")
    return [
        f"{header}.{payload}",
        f"{b64('[]')}.{payload}.{signature}",
        f"{header}.A.{signature}",
        f"{header}.{payload}.{signature}.A",
        f"{header}.{payload}.....{signature}",
        *(f"{header}.{payload}.{' ' * count}{signature}" for count in range(1, 5)),
        *(f"{header}.{payload}.{'*' * count}{digits}" for digits in ("AA", "AAAA") for count in (1, 2, 3)),
    ]
