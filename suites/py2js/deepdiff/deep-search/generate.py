# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import compact, document, path_text, route

VISIBLE = [
    {"args": ['"tea"'], "stdin": '{"Team": {"lead": "Ann"}, "drinks": ["Green TEA", "milk"]}'},
    {"args": ["1"], "stdin": '[1, {"a": "1", "b": 1, "c": 12}]'},
    {"args": ["12", "loose", "root['x12']"], "stdin": '{"x12": [12], "b": ["a12", 12, 120]}'},
    {"args": ['"Tea"', "case", "exact"], "stdin": '["Tea", "tea", "Team", null]'},
]
KEYS = ["Team", "tea", "name", "a1", "id12", "Note"]
LEAVES = ["Tea", "tea", "green tea", "Team 12", "12", "1", "a note", None, 1, 1, 12, 12, 120]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ['"ROOT"'], "stdin": '{"a": [{"b": "roots"}]}'}
    yield {"args": ["\"root['a']\"", "exact"], "stdin": '{"A": {"b": 1}}'}
    yield {"args": ['""'], "stdin": '{"a": ["", "b", 3, null]}'}
    while True:
        root = document(rng, KEYS, LEAVES, least=3)
        item = rng.choice(["tea", "Tea", "TEA", "e", "note", "12", "1", "m", 1, 12, 12])
        present = [leaf for leaf in LEAVES if leaf is not None and compact(leaf) in compact(root)]
        if present and rng.random() < 0.9:
            item = rng.choice(present)
        options = [option for option in ("case", "exact", "loose") if rng.random() < 0.27]
        if rng.random() < 0.35:
            options.append(path_text(route(rng, root)))
        yield {"args": [compact(item), *options], "stdin": compact(root)}
