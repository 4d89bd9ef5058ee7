import sys

import base58

alphabet = sys.argv[1].encode()
for text in sys.argv[2:]:
    try:
        data = base58.b58decode(text, alphabet, autofix=True)
        canonical = base58.b58encode(data, alphabet).decode()
        print(f"{'kept' if canonical == text else 'fixed'} [{canonical}] [{data.hex()}]")
    except ValueError as error:
        print(f"error: {error}")
