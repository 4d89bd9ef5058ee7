import json
import sys

from canonicaljson import encode_canonical_json

try:
    encoded = encode_canonical_json(json.loads(sys.stdin.read()))
except ValueError as error:
    print(f"error: {type(error).__name__}")
else:
    print(encoded.decode())
    print(len(encoded), "bytes")
