import sys

from pbkdf2 import PBKDF2

password, salt, length, *rest = sys.argv[1:]
try:
    stream = PBKDF2(password, salt, int(rest[0])) if rest else PBKDF2(password, salt)
    print(f"key: {stream.hexread(int(length))}")
except ValueError as error:
    print(f"error: {error}")
