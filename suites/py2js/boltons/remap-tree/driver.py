import json
import sys

from boltons.iterutils import PathAccessError, get_path, remap, research

rules = sys.argv[1].split(",")


def visit(path: tuple, key: str | int, value: object) -> bool | tuple:
    print("visit", json.dumps([*path, key]), json.dumps(value))
    if "prune" in rules and value in (None, "", [], {}):
        return False
    if "lower" in rules and isinstance(key, str):
        key = key.lower()
    if "unwrap" in rules and isinstance(value, list) and len(value) == 1:
        value = value[0]
    return key, value


try:
    tree = remap(json.load(sys.stdin), visit)
except TypeError:
    print("error: TypeError")
else:
    print(json.dumps(tree))
    for path, value in research(tree, lambda path, key, value: type(value) is int):
        print("integer", json.dumps(path), value)
    for dotted in sys.argv[2:]:
        try:
            print(dotted, "->", json.dumps(get_path(tree, dotted)))
        except PathAccessError as error:
            print(dotted, "stops at", json.dumps(error.seg))
