import sys

import bencoder

try:
    print(repr(bencoder.decode(sys.stdin.buffer.read())))
except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
    print(f"error: {type(error).__name__}")
