# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import DENSE, UNSCANNABLE, stream

VISIBLE = [
    {"args": [], "stdin": "base: &b {x: 1, y}\ncopy: *b\nlist:\n- !!int 7\n-\n- [k: v]\n"},
    {"args": [], "stdin": "%TAG !e! my:\n--- !e!t |\n a\n b\n...\n---\n"},
    {"args": [], "stdin": "&r\n? 'two\n  lines'\n: *r\nempty:\n"},
    {"args": [], "stdin": "one\n---\n- a\n- *b\n"},
]


STREAMS = [
    *[
        "# nothing\n",
        "{? : a, b: , ? c, ? , ? }",
        "[? : , ? , , a: , ? b, c: ]",
        "[? ] ]",
        "- &a\n- !t\n- !t &b\n- ! []\n- ! {}",
    ],
    "&a a\n...\n...\n%TAG !e! x\n%YAML 1.2\n--- &a !e!b\n---\n...\n---\n%TAG !e! y\n---\n--- !e!c d",
    "a: &x\n- b\n-\nc: !t\n- d\n? &y\n-\n: !u {e: *x}\n? *y\n? f\n",
    "{" + ", ".join(f"k{n}: [{n}]" for n in range(18)) + "}",
]
# Each of these scans, but has one fault that loading finds.
UNLOADABLE = [
    *[
        "[&a x, &a y]",
        "&a [&a []]",
        "- &a x\n- &a {}",
        "&a x\n--- *a",
        "!u!x a",
        "&a !u!x a",
        "%TAG !e! x\n--- a\n--- !e!b",
    ],
    *[
        "%YAML 2.1\n---\n",
        "%YAML 1.0\n---\n",
        "%YAML 1.3\n---\n",
        "%YAML 1.1\n%YAML 1.1\n---",
        "%TAG ! a\n%TAG ! b\n---",
    ],
    *["%YAML 1.1\na", "'a' b", "...\na", "[a, , b]", "['a' b]", "{'a' b}", "[a", "{a: b", "[- a]", "- 'a'\n  b"],
    *["a: 'b'\n  c", ": a", "- a\n? b", "&a &b c", "!a !b c", "&a *a"],
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    # All scanning errors print the same, so a set of cases has only a few of them.
    for text in [*DENSE, *STREAMS, *UNLOADABLE, *UNSCANNABLE[::4]]:
        yield {"args": [], "stdin": text}
    while True:
        yield {"args": [], "stdin": rng.choice(UNSCANNABLE) if rng.random() < 0.06 else stream(rng, 0.04)[:700]}
