import sys

import base58

ALPHABETS = {"bitcoin": base58.BITCOIN_ALPHABET, "ripple": base58.RIPPLE_ALPHABET}

alphabet, kind, value = sys.argv[1:]
try:
    data = bytes.fromhex(value) if kind == "hex" else value
    encoded = base58.b58encode(data, ALPHABETS[alphabet]).decode()
    print(f"encoded: {encoded}")
    print(f"length: {len(encoded)}")
except ValueError as error:
    print(f"error: {type(error).__name__}")
