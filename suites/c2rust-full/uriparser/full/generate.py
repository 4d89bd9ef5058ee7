# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
from collections.abc import Iterator
from random import Random

VISIBLE = [
    {"args": ["normalize", "HTTP://u%7e@Ex%2fample.COM:80/a/./%2e%2E/b%3a/..?q=%41#", "63"]},
    {"args": ["resolve", "../x/./y?z", "s://[::FFFF:1.2.3.4]/a/b/c?q", "0"]},
    {"args": ["shorten", "http://h/a/k:v/", "http://h/a/index", "0"]},
    {"args": ["dissect", "a=1+2&&b&=%41%0D%0A&c==%zz", "1", "0"]},
]
ESCAPES = ["%41", "%5a", "%61", "%7A", "%30", "%39", "%7e", "%2D", "%5F", "%2e", "%2f", "%3A", "%40", "%5B", "%60"]
ESCAPES += ["%7b", "%c3%A9", "%fF", "%20", "%25", "%aB", "%Dd", "%E8"]
SEGMENTS = ["a", "b", "c", "a", "b", "dir", "x.y", "", ".", "..", "..", "k:v", "...", ".a"]


def text(r: Random, extra: str = "", least: int = 0) -> str:
    pools = [
        "abcfgvxz",
        "abcdefghijklmnopqrstuvwxyz",
        "AFGZ",
        "0123456789",
        "-._~",
        "!$&'()*+,;=",
        ESCAPES,
        extra or "m",
    ]
    return "".join(r.choice(r.choice(pools)) for _ in range(r.randint(least, 5)))


def ip4(r: Random, faults: float = 0.04) -> str:
    good = [0, 1, 2, 9, 10, 19, 20, 25, 26, 99, 100, 199, 200, 249, 250, 255, r.randrange(256), r.randrange(256)]
    bad = ["256", "260", "300", "00", "01", "012", "1000", "", "a", "1.1", "25a"]
    count = 3 if r.random() < faults else 4
    return ".".join(r.choice(bad) if r.random() < faults else str(r.choice(good)) for _ in range(count))


def ip6(r: Random, faults: float = 0) -> str:
    tail = [ip4(r, faults / 2)] if r.random() < 0.35 else []
    room = 8 - 2 * len(tail)
    short = r.random() < 0.7
    count = r.randrange(room) if short else room
    if r.random() < faults:
        count = room + r.choice([-1, 0, 1])
    digits = ["0123456789", "0123456789abcdefABCDEF"]
    groups = ["".join(r.choices(r.choice(digits), k=r.randint(1, 4))) for _ in range(count)]
    if groups and r.random() < faults:
        groups[r.randrange(count)] = r.choice(["12345", "abcde", "g", "1.2", "0000a"])
    cut = r.randint(0, count)
    return ":".join(groups[:cut]) + "::" + ":".join(groups[cut:] + tail) if short else ":".join(groups + tail)


def future(r: Random) -> str:
    return f"[{r.choice('vV')}{r.choice(['1', 'a', 'F0', '7b'])}.{text(r, ':', 1).replace('%', '')}]"


def host(r: Random) -> str:
    return r.choice([text(r), text(r), "Example.COM", "h", ip4(r), f"[{ip6(r)}]", future(r)])


def maybe(r: Random, value: str, chance: float = 0.4) -> str:
    return value if r.random() < chance else ""


def authority(r: Random, name: str) -> str:
    user = r.choice([text(r, ":"), "u:12", "u:12" + text(r), ":", text(r) + ":" + text(r)])
    return "//" + maybe(r, user + "@") + name + maybe(r, ":" + r.choice(["", "0", "80", "08080", "99999999999"]))


def path(r: Random, rich: bool = False) -> str:
    return "/".join(text(r, ":@") if rich and r.random() < 0.5 else r.choice(SEGMENTS) for _ in range(r.randint(0, 5)))


def ending(r: Random) -> str:
    return maybe(r, "?" + text(r, "/?:@")) + maybe(r, "#" + text(r, "/?:@"))


def uri(r: Random) -> str:
    scheme = maybe(r, r.choice(["http", "HTTP", "a", "Z", "svn+ssh", "x-1.Y", "file"]) + ":", 0.65)
    rest = path(r, True)
    if r.random() < 0.6:
        return scheme + authority(r, host(r)) + maybe(r, "/" + rest, 0.8) + ending(r)
    lead = maybe(r, "/")
    if not scheme and not lead and ":" in rest.split("/")[0]:
        lead = "./"
    return scheme + lead + rest.lstrip("/") + ending(r)


def damage(r: Random, value: str) -> str:
    at = r.randint(0, len(value))
    return value[:at] + r.choice([*' []%:@#?/^"<\\{|é', "%4", "%g1", "", ""]) + value[at + r.randrange(2) :]


def components(r: Random) -> list[object]:
    return ["parse", damage(r, uri(r)) if r.random() < 0.35 else uri(r)]


def hosts(r: Random) -> list[object]:
    if r.random() < 0.2:
        return ["ip4", *(ip4(r, 0.1) for _ in range(4))]
    name = r.choice([f"[{ip6(r, 0.15)}]"] * 4 + [ip4(r, 0.1), future(r)])
    return ["parse", maybe(r, "s:") + authority(r, damage(r, name) if r.random() < 0.12 else name) + maybe(r, "/")]


def recompose(r: Random) -> list[object]:
    value = uri(r)
    size = len(value)
    sizes = {
        r.choice([-1, 0, 1]),
        size,
        size + 1,
        200,
        *(r.randint(1, size + 30 * ("[" in value) + 1) for _ in range(9)),
    }
    return ["write", value, *sorted(sizes)]


def normalize(r: Random) -> list[object]:
    masks = [r.choice([63, 63, r.randrange(64), 1 << r.randrange(6)]) for _ in range(r.randint(1, 2))]
    return ["normalize", uri(r), *["o"] * (r.random() < 0.3), *masks]


def dots(r: Random) -> list[object]:
    parts = r.choices([".", ".", "..", "..", "..", "a", "b", "cd", "", "%2e", "%2E%2e", "k:v"], k=r.randint(1, 6))
    return [
        "normalize",
        r.choice(["", "", "./", "/", "s:", "s:/", "//h/", "s://h/"]) + "/".join(parts),
        *r.choice([[8], ["o", 8]]),
    ]


def base(r: Random) -> str:
    start = r.choice(["s://h/", "s://h/", "s:" + authority(r, host(r)) + "/", "s:/", "s:"] * 5 + ["//h/"])
    return (start + path(r) if r.random() < 0.9 else "s://h") + ending(r)


def resolve(r: Random) -> list[object]:
    start = r.choice([""] * 7 + ["/", "/", "s:", "s:", "S:", "t:/", "//g/", authority(r, host(r)) + "/"])
    return ["resolve", start + path(r) + ending(r), base(r), r.randrange(2)]


def shorten(r: Random) -> list[object]:
    start = r.choice(["s://h/", "s://h/", f"s://{host(r)}/", f"s://{host(r)}/", "s:/", "s:"])
    shared = maybe(r, path(r).lstrip("/") + "/", 0.6)
    other = r.choice([start] * 22 + ["t://h/", "S://h/", "s://H/", "s://u@h:1/", "/"] + [f"s://{host(r)}/"] * 4)
    pair = [start + shared + path(r) + ending(r), other + shared + path(r) + ending(r)]
    r.shuffle(pair)
    return ["shorten", *pair, int(r.random() < 0.25)]


def compare(r: Random) -> list[object]:
    names = r.choice(
        [
            ["h", "H", "%68", "g", "hh", ""],
            ["1.2.3.4", "1.2.3.5", "1.2.3.%34", "[::1.2.3.4]"],
            ["[::a]", "[0::0:A]", "[::0.0.0.10]", "[::b]", "[a::]"],
            ["[v1.a]", "[V1.A]", "[v1.b]", "v1.a"],
        ]
    )
    slots = [["s:", "S:", "t:", ""], ["//", "//@", "//u@", "//%75@", "//U@"], names, ["", ":", ":80", ":080"]]
    if r.random() < 0.25:
        slots = [slots[0], ["a", "/a", "./a", "/./a"]]
    slots += [
        ["", "/", "/a", "/a/", "/./a", "/b/../a", "/%61", "/b", "/a/b"],
        ["", "?", "?~", "?%7e"],
        ["", "#", "#%2f", "#%2F"],
    ]
    first = [r.choice(slot) for slot in slots]
    others = []
    for _ in range(r.randint(4, 7)):
        at = r.randrange(len(slots))
        others.append("".join([*first[:at], r.choice(slots[at]), *first[at + 1 :]]))
    return ["equals", "".join(first), *others]


def plain(r: Random, most: int) -> str:
    return "".join(
        r.choices([*"azAZ09-._~ +%&=/@[`{\r\n\t\x7fé€", "\r\n", " ", chr(r.randint(33, 126))], k=r.randint(0, most))
    )


def escaped(r: Random, most: int) -> str:
    pieces = [*"aZ7++ \n", "%0D", "%0A", "%0d%0a", "%0D%0A", "%x", "%4z", "%%41", "%2B", "%26", "%3d"]
    return "".join(r.choice(r.choice([pieces, pieces, ESCAPES])) for _ in range(r.randint(0, most))) + maybe(
        r, r.choice(["%", "%4"]), 0.1
    )


def escaping(r: Random) -> list[object]:
    if r.random() < 0.45:
        return ["escape", plain(r, 12), r.randrange(2), r.randrange(2)]
    return ["unescape", maybe(r, "%00", 0.05) + escaped(r, 10), r.randrange(2), r.randrange(4)]


def queries(r: Random) -> list[object]:
    if r.random() < 0.55:
        pieces = ["=".join(escaped(r, 2) for _ in range(r.choice([1, 2, 2, 3]))) for _ in range(r.randint(1, 5))]
        query = "&".join(pieces).replace("%c3%A9", "é")
        for high in ["%fF", "%aB", "%Dd", "%E8"]:
            query = query.replace(high, "k")
        return ["dissect", query, r.randrange(2), r.randrange(4)]
    items = [x for _ in range(r.randint(1, 3)) for x in (plain(r, 3), r.choice(["-", plain(r, 4), plain(r, 4)]))]
    breaks = r.randrange(2)
    worst = sum(len(x.encode()) * (3 + 3 * breaks) + 1 for x in items if x != "-")
    return ["compose", r.randrange(2), breaks, r.choice([500, worst, worst, worst - 1, r.randint(0, worst)]), *items]


def files(r: Random) -> list[object]:
    names = r.choices(
        ["a", "My Files", "é", "x+y", "50%", "", "..", "c:d", "#1?", "a\\b", "t/u", plain(r, 3)], k=r.randint(1, 4)
    )
    pick = r.randrange(4)
    if pick == 0:
        return ["from-unix", maybe(r, "/", 0.6) + "/".join(names)]
    if pick == 1:
        return ["from-windows", r.choice(["C:\\", "C:\\", "z:", "\\\\", "\\\\srv\\", "\\", ""]) + "\\".join(names)]
    start = r.choice(
        ["file:///", "file:///C:/", "file://", "file://srv/", "file:/", "file:", "file:c:/", "", "/", "FILE:///"]
    )
    parts = r.choices(["a", "b%20c", "x+y", "%C3%A9", "%2F", "%5c", "%0A", "%", "..", "", "dir"], k=r.randint(1, 4))
    return ["to-unix" if pick == 2 else "to-windows", start + "/".join(parts)]


GROUPS = [components, hosts, recompose, normalize, dots, resolve, shorten, compare, escaping, queries, files]


def cases(rng: Random) -> Iterator[dict[str, object]]:
    while True:
        for group in GROUPS:
            yield {"group": group.__name__, "args": [str(x) for x in group(rng)]}
