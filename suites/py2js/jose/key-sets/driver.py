import sys

from jose import JOSEError, jws

token, keys, *allowed = sys.argv[1:]
try:
    print(f"payload: {jws.verify(token, keys, allowed or None).decode()}")
except JOSEError as error:
    print(f"error: {type(error).__name__}: {error}")
