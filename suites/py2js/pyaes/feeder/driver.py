import sys

import pyaes

direction, name, padding, key_hex, *chunks = sys.argv[1:]
key, iv = bytes.fromhex(key_hex), bytes(range(16))
if name == "ecb":
    mode = pyaes.AESModeOfOperationECB(key)
elif name == "ofb":
    mode = pyaes.AESModeOfOperationOFB(key, iv)
else:
    mode = pyaes.AESModeOfOperationCFB(key, iv, segment_size=int(name.removeprefix("cfb")))

feeder = (pyaes.Encrypter if direction == "encrypt" else pyaes.Decrypter)(mode, padding=padding)
try:
    for chunk in chunks:
        if chunk == "end":
            print(f"end [{feeder.feed().hex()}]")
        else:
            print(f"fed [{feeder.feed(bytes.fromhex(chunk)).hex()}]")
except Exception as error:  # noqa: BLE001 - the library raises plain Exception
    print(f"error: {error}")
