import json
import sys

from deepdiff import DeepDiff

old, new = map(json.loads, sys.stdin.read().splitlines())
try:
    diff = DeepDiff(old, new, verbose_level=2, threshold_to_diff_deeper=float(sys.argv[1]))
except ValueError:
    print("error: ValueError")
else:
    print("kinds:", len(diff))
    for kind, changes in sorted(diff.items()):
        for path, change in sorted(changes.items()):
            if kind in ("values_changed", "type_changes"):
                print(
                    kind,
                    path,
                    json.dumps(change["old_value"]),
                    "->",
                    change.get("new_path", path),
                    json.dumps(change["new_value"]),
                )
                if "diff" in change:
                    print(change["diff"])
            else:
                print(kind, path, json.dumps(change))
