import sys

import idna

for label in sys.argv[2:]:
    try:
        idna.check_bidi(label, check_ltr=sys.argv[1] == "always")
        print(f"ok: {label}")
    except idna.IDNABidiError as error:
        print(f"{error.code}: U+{error.codepoint:04X} at {error.position}")
