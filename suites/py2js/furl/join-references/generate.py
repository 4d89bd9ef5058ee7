# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import BAD_PORTS, HOSTS, PORTS, SCHEMES

VISIBLE = [
    {"args": args}
    for args in [
        ["http://example.com/a/b/c?x=1#top", "../d", "?y=2", "#end"],
        ["app://example.org/a//b/", "c d/./", "/e//f/..", "../../../g"],
        ["https://example.com:8443/a", "//Example.NET:443/x/../y", "FTP://example.org:21", "z"],
        ["http://example.com/", "a", "//example.org:0/"],
    ]
]


def path(rng: random.Random) -> str:
    first = rng.choice(["a", "img", "..", "..", ".", "x.html"])
    return "/".join([first, *rng.choices(["b", "c", "v2", "my file", "..", "..", ".", "", "..."], k=rng.randint(0, 4))])


def suffix(rng: random.Random) -> str:
    return rng.choice(["", "", "", "?", "?x=1", "?a=b&c"]) + rng.choice(["", "", "", "#", "#top", "#s2"])


def location(rng: random.Random, ports: list[str]) -> str:
    port = rng.choice(["", ":" + rng.choice(ports)])
    return "//" + rng.choice(HOSTS[:4]) + port + (f"/{path(rng)}" if rng.random() < 0.85 else "") + suffix(rng)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["http://example.com?x=1#top", "", "#", "?", ".", "..", "/"]}
    yield {"args": ["ssh://example.com/a/b", "/..//c", "/../..", "mailto:me@example.org"]}
    while True:
        args = [rng.choice(SCHEMES) + ":" + location(rng, PORTS)]
        for _ in range(rng.randint(2, 5)):
            ports = BAD_PORTS if rng.random() < 0.3 else PORTS
            options = [
                path(rng) + suffix(rng),
                f"/{path(rng)}{suffix(rng)}",
                suffix(rng),
                location(rng, ports),
                rng.choice(SCHEMES) + ":" + location(rng, ports),
            ]
            args.append(rng.choices(options, [8, 2, 2, 1, 1])[0])
        if rng.random() < 0.08:
            args.append(f"mailto:user{rng.randint(1, 99)}@example.org")
        yield {"args": args}
