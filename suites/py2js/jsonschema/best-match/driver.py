import json
import sys

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match


def line(problem: ValidationError) -> str:
    return f"{problem.json_path} #/{'/'.join(map(str, problem.absolute_schema_path))}: {problem.message}"


def show(problems: list[ValidationError], depth: int) -> None:
    for problem in problems:
        print("  " * depth + line(problem))
        show(problem.context, depth + 1)


validator = Draft202012Validator(json.loads(sys.argv[1]))
for text in sys.argv[2:]:
    problems = list(validator.iter_errors(json.loads(text)))
    show(problems, 0)
    print("best: " + line(best_match(problems)) if problems else "valid")
