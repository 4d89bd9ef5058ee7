# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, document, route

VISIBLE = [
    {"args": ["root['a'][1]", "root[a][-1][0]", "root"], "stdin": '{"a": [5, "xyz"]}'},
    {"args": ["root[\"it's\"]['a.b[0]']"], "stdin": '{"it\'s": {"a.b[0]": null}}'},
    {"args": ["root[0]['7']", "root[0].__skip[id]"], "stdin": '[{"7": true, "id": 2}]'},
    {"args": ["root[0][7]", "root[1]", "root['a']", "root[0].name"], "stdin": '[{"7": true}]'},
]
KEYS = ["a", "id", "name", "7", "it's", 'say "hi"', "a.b[0]", "x y", "", "__p", "p__", "_p_", "c:\\d", "\\", "*"]
# These steps are unusual or malformed.
ODD_STEPS = [
    *[".name.id", ".name[0]", ".name['a']", ".name[a.id]", "..name", ".", ".'a'", ".name]", "._p", ".__p.id"],
    *["[a.id]", "[a[id]", "[a[id]]", "[a[0][1]]", "[x y]", "[_p]", "[p__]", "[_p__]", "['__p_']", "['_p__']", "['__']"],
    *["[]", "]", "]]", "id]", "id[0]", "id.name", "'a'", "['a''id']", "['a'id]", "[id'a']", '[id"a"name]'],
    *["[c\\d]", "[d\\d]", "[\\]", "[\\'a']", "['\\n']", '["\\t\\"]', "['\\\\']", "['*']", "['**']"],
]
UNFINISHED = ["id", "[", "[0", "[name", "['a'", "['a", '["a]', "['a\"", "['a\\", "[\"c\\d'", ".name'a"]


def spell(rng: random.Random, step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    quotes = [quote for quote in "'\"" if quote not in step] + [""] * step.isalpha()
    quote = rng.choice(quotes)
    return f"[{quote}{step}{quote}]"


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {
        "args": ["root['__p__']", "root[__p__]", "root['']", "root[''][0]", "root[''][0][0]", "root[].a.b[2]"],
        "stdin": '{"__p__": 1, "": [3]}',
    }
    nested = '{"a":{"id":[1,2]},"id":[3],"a.id":4,"a[id":5,"_p":6,"p__":7,"_p__":8,"__p_":9,"c\\\\d":10,"*":11}'
    endings = ODD_STEPS + UNFINISHED
    for start in range(0, len(endings), 6):
        forms = ["root{}", "root[a]{}"]
        yield {"args": [form.format(text) for text in endings[start : start + 6] for form in forms], "stdin": nested}
    for start in range(0, len(ODD_STEPS), 10):
        yield {"args": [f"root{text}[id][-1].name" for text in ODD_STEPS[start : start + 10]], "stdin": nested}
    while True:
        root = document(rng, KEYS, [None, True, 0, 42, -7, "text", "ab"])
        args = []
        for _ in range(rng.randint(2, 4)):
            steps = route(rng, root)
            if isinstance(steps[-1], int) and rng.random() < 0.3:
                steps[-1] = -1
            parts = [spell(rng, step) for step in steps]
            if rng.random() < 0.08:
                parts.insert(
                    rng.randint(0, len(parts)), rng.choice(["[0]", "[9]", "['z']", ".name", ".__skip", "['__p__']"])
                )
            if rng.random() < 0.1:
                parts.insert(rng.randint(0, len(parts)), rng.choice(ODD_STEPS))
            elif rng.random() < 0.05:
                parts.append(rng.choice(UNFINISHED))
            args.append("root" + "".join(parts))
        yield {"args": args, "stdin": compact(root)}
