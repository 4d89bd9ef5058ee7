"""Input makers shared by the inih generators."""

import random

SECTIONS = ["server", "Server", "db.main", " padded ", "", "a;b", "user list", "x=y", "s" * 45 + "0123456789"]
NAMES = ["host", "Port", "path", "log level", "a", "x[0]", "", "naïve", "k#1", "n" * 45 + "0123456789"]
VALUES = ["1", "8080", "on", "", "a b  c", '"quoted"', "http://h:80/?a=b", "x;y", ";z", "red # blue", "50%", "über"]
BROKEN = ["[open", "no separator", "key ; hidden = 1", "[a ;b]", "]"]


def line(rng: random.Random, broken: float) -> str:
    """One line without its terminator; `broken` is the chance of a malformed one."""
    roll = rng.random()
    comment = rng.choice(["", "", "", "", " ", " ; note", "\t;a=b", " # note"])
    if rng.random() < broken:
        return rng.choice(BROKEN)
    if roll < 0.18:
        return f"[{rng.choice(SECTIONS)}]" + rng.choice([comment, comment, "junk"])
    if roll < 0.3:
        return rng.choice(["", " \t", "; comment", "# a = 1", "  ; indented", "\t#x"])
    if roll < 0.42:
        return rng.choice([" ", "    ", "\t"]) + rng.choice(["more = text", "b: 2", "[inner]"]) + comment
    return rng.choice(NAMES) + rng.choice(["=", " = ", " = ", ": ", ":", "\t=\t"]) + rng.choice(VALUES) + comment


def document(rng: random.Random, broken: float) -> str:
    end = rng.choice(["\n", "\n", "\r\n"])
    lines = [line(rng, broken) for _ in range(rng.randint(3, 11))]
    return ("\ufeff" if rng.random() < 0.1 else "") + end.join(lines) + rng.choice([end, end, ""])


def edges() -> list[str]:
    """Documents at the limits of a line's length, of the remembered names and of the byte-order mark."""
    texts = [f"a=1\nk={'v' * (size - 2)}{tail}" for size in (198, 199, 200) for tail in ("", "\nb=2\n")]
    texts += [f"k={'v' * (size - 5)}x=y\nb=2\n{'w' * 250}\nc=3" for size in (213, 214, 215, 229, 400)]
    texts += [f"[open\nk={'v' * 230}\nb=2", f"a=1\n{'w' * 230}\nb=2"]
    texts += [f"{mark}k=1\n\ufeffb=2\n" for mark in "\ufeff\ufefe\uff3f\ueeff"] + ["\ufeff", "\ufeff k=1\n b"]
    texts.append(
        "".join(f"[{'s' * size}]\n{'n' * size}={size}\n more\n" for size in (48, 49, 50)) + "[t]\n k=1\n=2\n b=3"
    )
    return texts
