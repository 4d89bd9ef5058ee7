import sys

import base58

for text in sys.argv[1:]:
    try:
        data = base58.b58decode(text)
        print(f"{len(data)} bytes: {data!r}")
    except ValueError as error:
        print(f"error: {error}")
