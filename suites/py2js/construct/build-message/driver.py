import json
import sys
import zlib

import construct as c

Value = c.Switch(
    c.this.kind,
    {
        "small": c.Int16sl,
        "real": c.Float32b,
        "text": c.PascalString(c.VarInt, "utf8"),
        "triple": c.Int8ub[3],
        "list": c.PrefixedArray(c.Int8ub, c.ZigZag),
    },
)
Record = c.Struct("kind" / c.Enum(c.Int8ub, small=1, real=2, text=3, triple=4, list=16), "value" / Value)
Body = c.Struct(
    "version" / c.Default(c.OneOf(c.Int8ub, [1, 2, 3]), 1),
    "flags" / c.Default(c.FlagsEnum(c.Int16ub, ack=1, urgent=2, retry=8, last=256), 0),
    "sender" / c.Default(c.If(c.this.version >= 2, c.PaddedString(6, "ascii")), ""),
    "count" / c.Rebuild(c.Int8ub, c.len_(c.this.records)),
    "records" / c.Prefixed(c.Int16ub, c.GreedyRange(c.Aligned(4, Record, pattern=b"\xee")), includelength=True),
)
Message = c.Struct(
    c.Const(b"MSG"), "body" / c.RawCopy(Body), "sum" / c.Checksum(c.Int32ub, zlib.adler32, c.this.body.data)
)

try:
    print(Message.build({"body": {"value": json.load(sys.stdin)}}).hex(" "))
except (c.ConstructError, KeyError) as error:
    print(f"error: {type(error).__name__}")
