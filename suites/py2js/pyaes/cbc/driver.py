import sys

import pyaes

command = sys.argv[1]
key, iv, data = (bytes.fromhex(argument) for argument in sys.argv[2:])
try:
    mode = pyaes.AESModeOfOperationCBC(key, iv)
    feeder = pyaes.Encrypter(mode) if command == "encrypt" else pyaes.Decrypter(mode)
    result = feeder.feed(data) + feeder.feed()
    print(f"bytes: {len(result)}")
    for start in range(0, len(result), 16):
        print(result[start : start + 16].hex())
except ValueError as error:
    print(f"error: {error}")
