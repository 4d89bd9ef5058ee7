import json
import sys

from canonicaljson import encode_pretty_printed_json

try:
    print(encode_pretty_printed_json(json.loads(sys.stdin.read())).decode())
except ValueError as error:
    print(f"error: {type(error).__name__}")
