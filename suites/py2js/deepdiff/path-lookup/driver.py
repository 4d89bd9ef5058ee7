import json
import sys

from deepdiff import extract, parse_path

document = json.load(sys.stdin)
for path in sys.argv[1:]:
    print(
        "path:", *(f"{step['action']}:{json.dumps(step['element'])}" for step in parse_path(path, include_actions=True))
    )
    try:
        print(json.dumps(extract(document, path)))
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        print(f"error: {type(error).__name__}")
