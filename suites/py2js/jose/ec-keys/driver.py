import json
import sys

from jose import JOSEError, jwk
from jose.utils import base64url_decode

members, *signed = sys.argv[1:]
try:
    key = jwk.construct(json.loads(members), "ES256")
    print("public" if key.is_public() else "private", json.dumps(key.to_dict()))
    print(key.public_key().to_pem().decode(), end="")
    if signed:
        message, signature = (argument.encode() for argument in signed)
        print("signature:", "good" if key.public_key().verify(message, base64url_decode(signature)) else "bad")
except JOSEError as error:
    print(f"error: {error}")
