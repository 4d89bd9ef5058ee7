import sys

import pyaes

key, iv, segment, *steps = sys.argv[1:]
try:
    mode = pyaes.AESModeOfOperationCFB(bytes.fromhex(key), bytes.fromhex(iv), segment_size=int(segment))
except ValueError as error:
    print(f"error: {error}")
else:
    print(f"{mode.name}, {mode.segment_bytes * 8}-bit segments")
    for step in steps:
        direction, data = step.split(":")
        convert = mode.encrypt if direction == "e" else mode.decrypt
        try:
            print(f"{direction}:{convert(bytes.fromhex(data)).hex()}")
        except ValueError as error:
            print(f"error: {error}")
