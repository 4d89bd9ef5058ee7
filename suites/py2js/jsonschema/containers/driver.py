import json
import sys

from jsonschema import Draft202012Validator

validator = Draft202012Validator(json.loads(sys.argv[1]))
for text in sys.argv[2:]:
    lines = [
        f"{problem.json_path} {problem.validator}: {problem.message}"
        for problem in validator.iter_errors(json.loads(text))
    ]
    print(f"problems: {len(lines)}", *sorted(lines), sep="\n")
