import sys

import bech32

prefix = sys.argv[1]
data = [int(argument) for argument in sys.argv[2:]]
expansion = bech32.bech32_hrp_expand(prefix)
print(f"expansion: {expansion}")
print(f"residue: {bech32.bech32_polymod(expansion + data):#010x}")
print(f"already sealed: {bech32.bech32_verify_checksum(prefix, data)}")
print(f"checksum: {bech32.bech32_create_checksum(prefix, data)}")
try:
    print(f"string: {bech32.bech32_encode(prefix, data)}")
except IndexError:
    print("error: value out of range")
