import json
import sys
from typing import Any

import bencoder


def convert(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.encode(): convert(item) for key, item in value.items()}
    if isinstance(value, list):
        return [convert(item) for item in value]
    return value


try:
    sys.stdout.buffer.write(bencoder.encode(convert(json.loads(sys.argv[1]))) + b"\n")
except ValueError as error:
    print(f"error: {type(error).__name__}")
