import sys

import bech32

command, prefix, *rest = sys.argv[1:]
if command == "encode":
    address = bech32.encode(prefix, int(rest[0]), bytes.fromhex(rest[1]))
    print("error: cannot encode" if address is None else f"address: {address}")
else:
    version, program = bech32.decode(prefix, rest[0])
    if program is None:
        print("error: invalid address")
    else:
        print(f"version: {version}")
        print(f"program: {bytes(program).hex()}")
