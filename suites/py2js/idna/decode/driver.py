import sys

import idna

try:
    print(idna.decode(sys.argv[2], display=sys.argv[1] == "display"))
except idna.IDNAError as error:
    print(f"error: {error.code}" + (f" at {error.position}" if error.position else ""))
