import json
import sys

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.exceptions import Unresolvable

validator = Draft202012Validator(json.loads(sys.argv[1]), registry=Registry())
for text in sys.argv[2:]:
    try:
        for problem in validator.iter_errors(json.loads(text)):
            print(f"{problem.json_path} {problem.validator}: {problem.message}")
    except Unresolvable:
        print("error: unresolvable reference")
    print("--")
