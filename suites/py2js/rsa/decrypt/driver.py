import sys

import rsa

p, q, e = (int(argument, 16) for argument in sys.argv[1:4])
_, d = rsa.key.calculate_keys_custom_exponent(p, q, e)
key = rsa.PrivateKey(p * q, e, d, p, q)
print(f"block size: {rsa.common.byte_size(key.n)}")
try:
    message = rsa.decrypt(bytes.fromhex(sys.argv[4]), key)
    print(f"message: [{message.hex()}]")
except rsa.DecryptionError as error:
    print(f"error: {error}")
