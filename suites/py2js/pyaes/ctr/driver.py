import sys

import pyaes

key, start, *messages = sys.argv[1:]
counter = pyaes.Counter() if start == "default" else pyaes.Counter(int(start))
try:
    mode = pyaes.AESModeOfOperationCTR(bytes.fromhex(key), counter)
    for message in messages:
        print(f"[{mode.encrypt(message).hex()}] next {bytes(counter.value).hex()}")
except ValueError as error:
    print(f"error: {error}")
