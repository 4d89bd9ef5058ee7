import json
import sys

from deepdiff import DeepDiff

TYPES = {"nostr": str, "nolist": list, "nonull": type(None)}

tolerance, *options = sys.argv[1:]
old, new = map(json.loads, sys.stdin.read().splitlines())
diff = DeepDiff(
    old,
    new,
    verbose_level=2,
    zip_ordered_iterables=True,
    threshold_to_diff_deeper=0,
    math_epsilon=float(tolerance),
    ignore_string_case="nocase" in options,
    ignore_numeric_type_changes="numeric" in options,
    exclude_types=[TYPES[option] for option in options if option in TYPES],
    exclude_paths=[option for option in options if option.startswith("root")],
)
print("\n".join(sorted(diff.pretty().splitlines())) or "No differences.")
