import sys

from pbkdf2 import PBKDF2

password, salt, iterations, length, *digests = sys.argv[1:]
for digest in digests:
    try:
        print(f"{digest}: {PBKDF2(password, salt, int(iterations), digestmodule=digest).hexread(int(length))}")
    except ValueError as error:
        print(f"error: {error}")
