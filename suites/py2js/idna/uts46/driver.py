import sys

import idna

try:
    mapped = idna.uts46_remap(sys.argv[2], std3_rules=sys.argv[1] == "std3")
    print(f"[{mapped}]")
    print(*(f"{ord(char):04X}" for char in mapped))
except idna.InvalidCodepoint as error:
    print(f"error: {error.code} U+{error.codepoint:04X} at {error.position}")
