import json
import sys

import yaml

flow = {"block": False, "flow": True, "mixed": None}[sys.argv[1]]
indent, width = int(sys.argv[2]), int(sys.argv[3])
data = json.loads(sys.stdin.read())
print(
    yaml.safe_dump(data, default_flow_style=flow, indent=indent, width=width, allow_unicode=sys.argv[4] == "unicode"),
    end="",
)
