import json
import sys

from jose import JOSEError, jws, jwt

token = sys.argv[1]
try:
    header = jws.get_unverified_header(token)
    print("header:", json.dumps(header, separators=(",", ":")))
    print("payload bytes:", len(jws.get_unverified_claims(token)))
    for name, value in jwt.get_unverified_claims(token).items():
        print(f"{name} = {json.dumps(value, separators=(',', ':'))}")
except JOSEError as error:
    print(f"error: {type(error).__name__}: {error}")
