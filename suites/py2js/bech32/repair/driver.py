import sys
from collections.abc import Iterator

import bech32


def edits(text: str) -> Iterator[tuple[str, str]]:
    for at in range(len(text) + 1):
        head, tail = text[:at], text[at:]
        for char in bech32.CHARSET + "1b":
            yield f"insert {char} at {at}", head + char + tail
            if tail:
                yield f"replace {at} with {char}", head + char + tail[1:]
        if tail:
            yield f"delete {at}", head + tail[1:]
        if len(tail) > 1:
            yield f"swap {at}", head + tail[1] + tail[0] + tail[2:]


text = sys.argv[1]
found: dict[str, str] = {}
for name, candidate in [("unchanged", text), *edits(text)]:
    prefix, data = bech32.bech32_decode(candidate)
    if data is not None and candidate not in found:
        found[candidate] = name
        print(f"{name}: {candidate} carries {bytes(bech32.convertbits(data, 5, 8)).hex()} for {prefix}")
if not found:
    print("error: beyond repair")
