import sys

import idna

label = sys.argv[1]
for at, char in enumerate(label):
    if idna.valid_contextj(label, at):
        print(f"{at}: joiner U+{ord(char):04X} fits")
    elif idna.valid_contexto(label, at):
        print(f"{at}: sign U+{ord(char):04X} fits")
try:
    idna.check_label(label)
    print("label ok")
except idna.InvalidCodepointContext as error:
    print(f"error: {error.code} U+{error.codepoint:04X} at {error.position}")
except idna.IDNABidiError:
    print("label has direction problems")
