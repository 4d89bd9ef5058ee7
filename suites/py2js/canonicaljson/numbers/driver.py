import json
import sys

from canonicaljson import encode_canonical_json

try:
    table = {}
    for key, value in zip(sys.argv[1::2], sys.argv[2::2]):
        table[json.loads(key)] = json.loads(value)
    print(encode_canonical_json(table).decode())
except (TypeError, ValueError) as error:
    print(f"error: {type(error).__name__}")
