import hashlib
import sys

from pbkdf2 import PBKDF2

password, salt, *steps = sys.argv[1:]
stream = PBKDF2(password, bytes.fromhex(salt), 3, digestmodule=hashlib.sha256)
for step in steps:
    command, _, count = step.partition(":")
    try:
        if command == "read":
            print(list(stream.read(int(count))))
        elif command == "hex":
            print(f"[{stream.hexread(int(count))}]")
        elif command == "close":
            stream.close()
        else:
            print(f"closed: {stream.closed}")
    except ValueError as error:
        print(f"error: {error}")
