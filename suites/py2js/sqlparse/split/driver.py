import json
import sys

import sqlparse

for statement in sqlparse.split(sys.stdin.read(), strip_semicolon=sys.argv[1] == "strip"):
    print(json.dumps(statement))
