import json
import sys

from jsonschema import Draft202012Validator

validator = Draft202012Validator(json.loads(sys.argv[1]))
for text in sys.argv[2:]:
    problems = [f"{problem.validator}: {problem.message}" for problem in validator.iter_errors(json.loads(text))]
    print("; ".join(problems) or "valid")
