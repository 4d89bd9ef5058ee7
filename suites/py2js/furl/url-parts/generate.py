# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import ODD_BAD_HOSTS, ODD_HOSTS, SCHEMES, SEGMENTS, authority, path_text, query_text

VISIBLE = [
    {"args": [text]}
    for text in [
        "HTTPS://bob:p%40w@Example.COM:443/a b/%c3%a9/?q=x+y&flag#top",
        "mailto:me@example.org?subject=a:b",
        "//[2001:DB8::1]:8080#/list/2?sort=a b",
        "http://example.com:99999/",
    ]
]


EDGES = [
    *["", "/", "http://example.com?#", "#a?b", "#?a=b", "#a=b?c", "#x%3Fy?k=v", "http://@example.com//a"],
    *[":", ":a:b", "://a.test/b", "1a:b", "+a://b/c", "a/b:c/d", "a?b:c?d", "a#b:c#d", "?a:b#c/d", "tel:", "urn::a"],
    *["//", "///a", "app://", "http://", "http:///a?b#c", "http://:81", "//a:b:c@", "//[::1]", "//%41:%42@[::]:1"],
    *["#a?b?c=d?e", "#?", "#/", "#/?=", "#a??", "?=a=b&==&a==&&%3D=%3D&+", "mailto:/a//b/", "//a.test//"],
    *["//a@b@c", "//a:1:2", "//[::1]x:80", "//[::1]:", "//a:0", "//a:65536", "//a:+80"],
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in [*EDGES, *(f"http://{host}/a" for host in ODD_HOSTS[4:] + ODD_BAD_HOSTS[:8])]:
        yield {"args": [text]}
    while True:
        kind = rng.random()
        if kind < 0.8:
            url = (rng.choice(SCHEMES) + ":" if kind < 0.7 else "") + "//" + authority(rng)
            if rng.random() < 0.08:
                url = "http://" + rng.choice(ODD_HOSTS * 3 + ODD_BAD_HOSTS) + rng.choice(["", ":1"])
            url += "/" + path_text(rng, 0, 4) if rng.random() < 0.85 else ""
        else:
            url = rng.choice(["mailto:", "URN:x:", "tel:", "", "/", "../"]) + rng.choice(SEGMENTS[:-1])
            url += "/" + path_text(rng, 0, 2) if rng.random() < 0.6 else ""
        if rng.random() < 0.7:
            url += "?" + query_text(rng, 0, 4)
        if rng.random() < 0.6:
            path, query = rng.choice(["", "/", "!/"]) + path_text(rng, 1, 2), query_text(rng, 1, 2)
            url += "#" + rng.choice([path, query, f"{path}?{query}", f"{path}?{query}", f"{path}?more"])
        yield {"args": [url]}
