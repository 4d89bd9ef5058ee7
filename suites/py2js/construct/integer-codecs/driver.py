import sys
from io import BytesIO

import construct

field = getattr(construct, sys.argv[1])
for arg in sys.argv[2:]:
    try:
        if arg.startswith("x"):
            stream = BytesIO(bytes.fromhex(arg[1:]))
            print(field.parse_stream(stream), "from", stream.tell())
        else:
            print(field.build(int(arg)).hex(" "))
    except construct.ConstructError as error:
        print(f"error: {type(error).__name__}")
