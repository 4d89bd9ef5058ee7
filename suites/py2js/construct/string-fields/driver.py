import sys
from io import BytesIO

from construct import ConstructError, CString, Int8ub, Int16ul, PaddedString, PascalString, VarInt

PREFIXES = {"byte": Int8ub, "word": Int16ul, "varint": VarInt}

framing, encoding, action, payload = sys.argv[1:5]
if framing == "terminated":
    field = CString(encoding)
elif framing in PREFIXES:
    field = PascalString(PREFIXES[framing], encoding)
else:
    field = PaddedString(int(framing), encoding)
try:
    if action == "build":
        print(f"[{field.build(payload).hex(' ')}]")
    else:
        stream = BytesIO(bytes.fromhex(payload))
        text = field.parse_stream(stream)
        print(f"read {stream.tell()}:", *(f"U+{ord(char):04X}" for char in text))
except ConstructError as error:
    print(f"error: {type(error).__name__}")
