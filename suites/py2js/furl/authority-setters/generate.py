# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import BAD_HOSTS, BAD_PORTS, HOSTS, ODD_BAD_HOSTS, ODD_HOSTS, PORTS, SCHEMES, authority

VISIBLE = [
    {"args": args}
    for args in [
        ["scheme=HTTPS", "port=8080", "host=Example.ORG"],
        ["password=p@ss", "username=é", "password"],
        ["netloc=bob:pw@example.net", "scheme=ftp", "port"],
        ["origin=ssh://example.org:22", "port=0", "port=1"],
    ]
]


EDGES = [
    ["port", "scheme=https"],
    ["scheme=app", "port", "scheme=ftp"],
    ["username=", "password="],
    ["scheme=", "port=1", "scheme", "port=2", "host", "port", "host=", "scheme=", "host", "username=a"],
    ["host=", *(f"scheme={scheme}" for scheme in SCHEMES), "host", "scheme=http", "scheme"],
    ["netloc=a:b@c:81", "netloc", "scheme=ftp", "netloc=a:b@c:81", "origin", "scheme=ftp", "host=d"],
    ["netloc=", "netloc=:81", "netloc=@", "netloc=:@:82", "netloc=a:b:c:d@e", "netloc=%41:%42@[::1]", "netloc=[::]:1"],
    ["origin=a.test", "origin=b.test:81", "origin=://c.test", "origin=ftp://", "origin=", "origin=:82"],
    [f"host={host}" for host in [*ODD_HOSTS, "XN--bcher-kva.example"]],
    [f"netloc={host}{port}" for host in ODD_HOSTS for port in ("", ":81")],
]
INVALID = [
    *(f"host={host}" for host in [*ODD_BAD_HOSTS, "[::1]:80", "a:[::1]", "a@[::1]", "[::1]:", "a/b", "a.b!"]),
    *(f"netloc={text}" for text in ["a@b@c", "a:1:2", "[::1]x:80", "[::1]:", "[::1]:8:0", "[::1", "a]:80", "a:"]),
    *(f"origin={text}" for text in ["ftp://a:1:2", "ftp://a://b", "a:", "ftp://a/", "ftp://a@b"]),
    *(f"port={port}" for port in [*BAD_PORTS, "+80", " 80", "8_0"]),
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
        rng.choice(["scheme", "scheme=", "host", "netloc", "origin", "origin=" + origin.partition("://")[2]]),
        rng.choice(["host=", "netloc="]) + rng.choice(ODD_HOSTS),
        rng.choice(INVALID),
        rng.choice([f"host={rng.choice(BAD_HOSTS)}", f"port={rng.choice(BAD_PORTS)}"]),
    ]
    return rng.choices(options, [6, 2, 3, 2, 2, 3, 3, 3, 2, 1, 0.2, 0.5])[0]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for args in EDGES:
        yield {"args": args}
    for text in INVALID:
        yield {"args": [f"port={rng.randint(1, 65535)}", text]}
    while True:
        yield {"args": [step(rng) for _ in range(rng.randint(2, 6))]}
