import json
import sys

from deepdiff import DeepHash

digits, *flags = sys.argv[1:]
options = {
    "significant_digits": None if digits == "all" else int(digits),
    "ignore_iterable_order": "ordered" not in flags,
    "ignore_repetition": "repeats" not in flags,
    "ignore_string_case": "nocase" in flags,
    "ignore_numeric_type_changes": "numeric" in flags,
}
value = json.load(sys.stdin)
try:
    print(DeepHash(value, apply_hash=False, **options)[value])
    print(DeepHash(value, **options)[value])
except ValueError as error:
    print(f"error: {error}")
