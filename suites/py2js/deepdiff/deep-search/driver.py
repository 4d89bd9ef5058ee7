import json
import sys

from deepdiff import DeepSearch

options = sys.argv[2:]
found = DeepSearch(
    json.load(sys.stdin),
    json.loads(sys.argv[1]),
    verbose_level=2,
    case_sensitive="case" in options,
    match_string="exact" in options,
    strict_checking="loose" not in options,
    exclude_paths=[option for option in options if option.startswith("root")],
)
for kind in ("matched_paths", "matched_values"):
    matches = found.get(kind, {})
    print(f"{kind}: {len(matches)}")
    for path, value in matches.items():
        print(f"  {path} = {json.dumps(value)}")
