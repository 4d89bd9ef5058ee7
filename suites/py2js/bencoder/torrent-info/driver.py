import hashlib
import sys

import bencoder

try:
    torrent = bencoder.decode(sys.stdin.buffer.read())
    info = torrent[b"info"]
    name = info[b"name"]
    if b"files" in info:
        files = [(b"/".join([name, *entry[b"path"]]), entry[b"length"]) for entry in info[b"files"]]
    else:
        files = [(name, info[b"length"])]
    total = sum(size for _, size in files)
    pieces = -(-total // info[b"piece length"])
except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
    print(f"error: {type(error).__name__}")
else:
    print("info hash:", hashlib.sha1(bencoder.encode(info)).hexdigest())
    print("tracker:", torrent.get(b"announce", b"none").decode())
    for path, size in files:
        print(size, path.decode())
    print(f"{total} bytes in {pieces} pieces")
