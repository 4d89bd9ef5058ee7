import sys

from pbkdf2 import crypt

password, setting, *rest = sys.argv[1:]
try:
    hashed = crypt(password, setting, int(rest[0]) if rest else None)
    print(hashed)
    print("match" if hashed == setting else "no match")
except UnicodeEncodeError:
    print("error: salt is not ASCII")
except ValueError as error:
    print(f"error: {error}")
