import sys

import pyaes

key, block = bytes.fromhex(sys.argv[1]), bytes.fromhex(sys.argv[2])
try:
    cipher = pyaes.AES(key)
    for step in sys.argv[3]:
        if step == "k":
            key = bytes(byte ^ block[at % 16] for at, byte in enumerate(key))
            cipher = pyaes.AES(key)
            print(f"key {key.hex()}")
        else:
            block = bytes(cipher.encrypt(block) if step == "e" else cipher.decrypt(block))
            print(f"{step} {block.hex()}")
except ValueError as error:
    print(f"error: {error}")
