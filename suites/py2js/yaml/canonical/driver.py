import json
import sys

import yaml

pool = json.loads(sys.stdin.read())
for node in pool:
    for key, item in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if isinstance(item, str) and item.startswith("@"):
            node[key] = pool[int(item[1:])] if int(item[1:]) < len(pool) else object()

try:
    roots = [pool[int(index)] for index in sys.argv[2:]]
    print(yaml.safe_dump_all(roots, canonical=True, explicit_end=sys.argv[1] == "end"), end="")
except yaml.YAMLError as error:
    print(f"error: {type(error).__name__}")
