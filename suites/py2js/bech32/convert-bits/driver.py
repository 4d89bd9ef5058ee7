import sys

import bech32

source, target = int(sys.argv[1]), int(sys.argv[2])
values = [int(argument) for argument in sys.argv[4:]]
result = bech32.convertbits(values, source, target, pad=sys.argv[3] == "pad")
print("error: cannot convert" if result is None else result)
