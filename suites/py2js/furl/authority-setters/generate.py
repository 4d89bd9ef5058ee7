# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import BAD_HOSTS, BAD_PORTS, HOSTS, PORTS, SCHEMES, authority

VISIBLE = [
    {"args": args}
    for args in [
        ["scheme=HTTPS", "port=8080", "host=Example.ORG"],
        ["password=p@ss", "username=é", "password"],
        ["netloc=bob:pw@example.net", "scheme=ftp", "port"],
        ["origin=ssh://example.org:22", "port=0", "port=1"],
    ]
]


def step(rng: random.Random) -> str:
    origin = f"{rng.choice(SCHEMES)}://{rng.choice(HOSTS[:-1])}" + rng.choice(["", ":" + rng.choice(PORTS)])
    secret = rng.choice(["bob", "", "a b", "p@ss:1", "é", "50%", "%41", "x/y~"])
    options = [
        f"scheme={rng.choice(SCHEMES)}",
        f"host={rng.choice(HOSTS)}",
        f"port={rng.choice(PORTS)}",
        f"username={secret}",
        f"password={secret}",
        f"netloc={authority(rng)}",
        f"origin={origin}",
        rng.choice(["port", "username", "password"]),
        rng.choice([f"host={rng.choice(BAD_HOSTS)}", f"port={rng.choice(BAD_PORTS)}"]),
    ]
    return rng.choices(options, [6, 2, 3, 2, 2, 3, 3, 3, 0.5])[0]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in [["port", "scheme=https"], ["scheme=app", "port", "scheme=ftp"], ["username=", "password="]]:
        yield {"args": args}
    while True:
        yield {"args": [step(rng) for _ in range(rng.randint(2, 6))]}
