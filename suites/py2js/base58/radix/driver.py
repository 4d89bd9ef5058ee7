import sys

import base58

source, target = (argument.encode() for argument in sys.argv[1:3])
text = sys.argv[3]
try:
    number = base58.b58decode_int(text, source)
    print(f"number: {number}")
    print(f"digits: [{base58.b58encode_int(number, alphabet=target).decode()}]")
    print(f"bare: [{base58.b58encode_int(number, default_one=False, alphabet=target).decode()}]")
except ValueError as error:
    print(f"error: {error}")
