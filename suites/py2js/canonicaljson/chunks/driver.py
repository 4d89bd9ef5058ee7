import json
import sys

from canonicaljson import iterencode_canonical_json, iterencode_pretty_printed_json

encode = iterencode_pretty_printed_json if sys.argv[1] == "pretty" else iterencode_canonical_json
try:
    for chunk in encode(json.loads(sys.stdin.read())):
        print(len(chunk), chunk.decode().replace("\n", "~") + "|")
except ValueError as error:
    print(f"error: {type(error).__name__}")
