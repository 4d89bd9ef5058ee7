# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator


def case(script: str) -> dict[str, object]:
    return {"args": [], "stdin": script.replace(";", "\n") + "\n"}


VISIBLE = [
    case("element a;append 0 1;set 1 k x<y;settext 1 it's;clone 1;prepend 0 2;rename 2 b;count 0 a"),
    case("comment c;text t;append 0 1;append 0 2;gettext 0;settext 0 new;print 0;delete 1"),
    case("element a;element a;set 1 x 1;set 2 y 1;same 1 2;append 0 1;after 0 1 2;append 2 1"),
    case("element a;text t;after 0 1 2;gettext 0"),
]
WORDS = ["x", "x", "1", "a&b", "<", '"q"', "it's"]


def script(rng: random.Random) -> list[str]:
    kinds, parent, lines = ["element"], {0: -1}, []

    def within(node: int, top: int) -> bool:
        return node == top or (node >= 0 and within(parent[node], top))

    for step in range(rng.randint(9, 15)):
        e = rng.choice([n for n in parent if kinds[n] == "element"])
        n = rng.choice(list(parent))
        op = (
            rng.choice(["new"] * 4 + ["clone", "move", "move", "set", "set", "ask", "ask", "edit", "drop"])
            if step > 2
            else "new"
        )
        if op in ("new", "clone"):
            kind = kinds[n] if op == "clone" else rng.choice(["element", "element", "text", "comment"])
            lines.append(
                f"clone {n}" if op == "clone" else f"{kind} {rng.choice('ab' if kind == 'element' else WORDS)}"
            )
            n = len(kinds)
            kinds.append(kind)
            parent[n] = -1
        if op in ("new", "clone", "move") and n and not within(e, n):
            siblings = [n] if parent[n] == e else [s for s in parent if parent[s] == e]
            if rng.random() < 0.02:
                siblings = [0]
            if siblings and (siblings == [0] or rng.random() < 0.4):
                lines.append(f"after {e} {rng.choice(siblings)} {n}")
            else:
                lines.append(f"{rng.choice(['append', 'prepend'])} {e} {n}")
            if siblings != [0]:
                parent[n] = e
        elif op == "set":
            lines.append(f"set {e} {rng.choice('kv')} {rng.choice(WORDS)}")
        elif op == "ask":
            lines.append(
                rng.choice(
                    [
                        f"gettext {e}",
                        f"count {e} a",
                        f"same {n} {len(kinds) - 1 if len(kinds) - 1 in parent else e}",
                        f"print {n}",
                    ]
                )
            )
        elif op == "edit":
            lines.append(rng.choice([f"settext {e} {rng.choice(WORDS)}", f"rename {n} b", f"unset {e} k"]))
        elif op == "drop" and n:
            keep = kinds[n] == "element" and rng.random() < 0.4
            lines.append(f"{'clear' if keep else 'delete'} {n}")
            for gone in [m for m in parent if within(m, n) and not (keep and m == n)]:
                del parent[gone]
    return lines


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case("set 0 k 1;set 0 v 2;set 0 k 3;print 0;unset 0 k;set 0 k 4;settext 0 a;settext 0 b")
    while True:
        yield case(";".join(script(rng)))
