import sys

import idna

try:
    print(idna.encode(sys.argv[2], strict=sys.argv[1] == "strict").decode())
except idna.IDNAError as error:
    print(f"error: {error.code}" + (f" at {error.position}" if error.position else ""))
