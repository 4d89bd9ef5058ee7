import json
import sys
from typing import Any

import construct as c

ATOMS = {
    "u8": c.Int8ub,
    "s16": c.Int16sb,
    "u32": c.Int32ul,
    "varint": c.VarInt,
    "flag": c.Flag,
    "cstring": c.CString("ascii"),
}
FORMS = {
    "bytes": lambda size: c.Bytes(amount(size)),
    "const": lambda text: c.Const(text.encode()),
    "enum": lambda names: c.Enum(c.Int8ub, **names),
    "flags": lambda names: c.FlagsEnum(c.Int8ub, **names),
    "array": lambda count, item: c.Array(amount(count), field(item)),
    "counted": lambda item: c.PrefixedArray(c.Int8ub, field(item)),
    "block": lambda item: c.Prefixed(c.Int8ub, c.GreedyRange(field(item))),
    "padded": lambda size, item: c.Padded(size, field(item)),
    "aligned": lambda modulus, item: c.Aligned(modulus, field(item)),
    "optional": lambda item: c.Optional(field(item)),
    "if": lambda name, item: c.If(c.this[name], field(item)),
    "switch": lambda name, *items: c.Switch(c.this[name], dict(enumerate(map(field, items)))),
}


def amount(size: int | str) -> object:
    return c.this[size] if isinstance(size, str) else size


def field(schema: Any) -> c.Construct:
    if isinstance(schema, str):
        return ATOMS[schema]
    if isinstance(schema, dict):
        return c.Struct(*(name / field(member) for name, member in schema.items()))
    return FORMS[schema[0]](*schema[1:])


try:
    print(field(json.loads(sys.argv[1])).parse(bytes.fromhex(sys.argv[2])))
except c.ConstructError as error:
    print(f"error: {type(error).__name__}")
