import sys

import bencoder

data = sys.stdin.buffer.read()
try:
    result = bencoder.encode(bencoder.decode(data))
except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
    print(f"error: {type(error).__name__}")
else:
    print("canonical" if result == data else f"rewritten {len(data)} -> {len(result)}")
    print(result.hex())
