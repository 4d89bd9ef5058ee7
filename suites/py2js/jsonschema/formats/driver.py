import sys

from jsonschema import Draft202012Validator, FormatChecker

checker = FormatChecker(["date", "email", "ipv4", "ipv6", "uuid"])
for name, text in zip(sys.argv[1::2], sys.argv[2::2]):
    problem = next(Draft202012Validator({"format": name}, format_checker=checker).iter_errors(text), None)
    if problem is None:
        print(f"{name} ok")
    else:
        print(f"{problem.message} ({type(problem.cause).__name__})")
