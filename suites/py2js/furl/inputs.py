import random

SEGMENTS = [
    "a",
    "b",
    "docs",
    "v1.2",
    "a b",
    "a%20b",
    "x%2Fy",
    "100%",
    "a b%20c",
    "é",
    "%c3%a9",
    "日本",
    "~me",
    "k=v;z",
    "a+b",
    "%41",
    "[0]",
    "..",
    ".",
    "",
]
NAMES = ["a", "a", "b", "q", "x+y", "k%26", "é", "u/v", ""]
VALUES = ["1", "2", "", "a+b", "a%20b", "x=y", "50%", "%2B", "日本", "/p?q", "a:b,c", "%e2%82%ac", "~*!"]
HOSTS = [
    "example.com",
    "WWW.Example.ORG",
    "a-b.example.net",
    "example.com.",
    "my_host.test",
    "192.0.2.7",
    "[2001:DB8::1]",
]
BAD_HOSTS = ["a..example", ".example", "ex!ample.test", "a+b.test", "a%20b.test"]
ODD_HOSTS = ["", "a", "[::]", "[::1]", "xn-a.test", "a.xn--p1ai", "a" * 63 + ".test"]
ODD_BAD_HOSTS = [".", "a..", "a" * 64, "xn--", "XN--.test", "[::1", "::1]", "[]", "[abc]", "a[::1]", "[::1]a", "a:b:"]
SCHEMES = ["http", "https", "HTTP", "ftp", "ssh", "wss", "git", "app", "svn+ssh"]
PORTS = ["80", "443", "21", "22", "8080", "0443", "65535", "9418"]
BAD_PORTS = ["0", "65536", "x", "-1", ""]


def path_text(rng: random.Random, low: int, high: int) -> str:
    return "/".join(rng.choices(SEGMENTS, k=rng.randint(low, high)))


def query_text(rng: random.Random, low: int, high: int) -> str:
    pairs = [
        rng.choice(NAMES) + ("=" + rng.choice(VALUES) if rng.random() < 0.85 else "")
        for _ in range(rng.randint(low, high))
    ]
    return "&".join(pairs)


def authority(rng: random.Random) -> str:
    user = rng.choice(["", "", "", "", "bob@", "bob:pw@", "a%40b:p:w@", ":pw@", "é:@", "@", "a+b@"])
    host = rng.choice(BAD_HOSTS if rng.random() < 0.06 else HOSTS)
    port = ":" + rng.choice(BAD_PORTS if rng.random() < 0.12 else PORTS) if rng.random() < 0.5 else ""
    return user + host + port
