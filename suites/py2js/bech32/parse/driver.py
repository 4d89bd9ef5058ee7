import sys

import bech32

for text in sys.argv[1:]:
    prefix, data = bech32.bech32_decode(text)
    if data is None:
        print("error: not bech32")
    else:
        print(f"{prefix} ({len(data)}):", *data)
