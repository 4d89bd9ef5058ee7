import json
import sys

from jose import JOSEError, jwt

algorithm, key, claims, headers, access_token = sys.argv[1:]
try:
    print(jwt.encode(json.loads(claims), key, algorithm, json.loads(headers), access_token))
except JOSEError as error:
    print(f"error: {error}")
