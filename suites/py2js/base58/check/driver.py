import sys

import base58

ALPHABETS = {"bitcoin": base58.BITCOIN_ALPHABET, "ripple": base58.RIPPLE_ALPHABET}

command, alphabet, value = sys.argv[1:]
try:
    if command == "seal":
        print(base58.b58encode_check(bytes.fromhex(value), ALPHABETS[alphabet]).decode())
    else:
        data = base58.b58decode_check(value, ALPHABETS[alphabet])
        print(f"version: {data[0] if data else 'none'}")
        print(f"body: {data[1:].hex()}")
except ValueError as error:
    print(f"error: {error}")
