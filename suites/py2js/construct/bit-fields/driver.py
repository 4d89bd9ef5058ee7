import json
import sys

from construct import BitsInteger, BitStruct, Construct, ConstructError, Flag, Padding


def member(word: str) -> Construct:
    name, _, kind = word.rpartition(":")
    if not name:
        return Padding(int(kind))
    kind, _, count = kind.partition("*")
    field = Flag if kind == "flag" else BitsInteger(int(kind[1:]), signed=kind[0] in "sS", swapped=kind[0].isupper())
    return name / (field[int(count)] if count else field)


layout = BitStruct(*map(member, sys.argv[1].split()))
print("size:", layout.sizeof())
try:
    record = layout.parse(bytes.fromhex(sys.argv[2]))
    values = {name: value for name, value in record.items() if not name.startswith("_")}
    print(json.dumps(values))
    print(layout.build(values | json.loads(sys.argv[3])).hex())
except ConstructError as error:
    print(f"error: {type(error).__name__} at {error.path}")
