import sys

import bencoder

try:
    root = bencoder.decode(sys.stdin.buffer.read())
except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
    print(f"error: {type(error).__name__}")
    sys.exit()

for command in sys.argv[1:]:
    action, path, *rest = command.split(" ", 2)
    try:
        *parents, last = [int(step[1:]) if step.startswith("#") else step.encode() for step in path.split("/")]
        node = root
        for step in parents:
            node = node[step]
        if action == "get":
            print(bencoder.encode(node[last]).decode())
        elif action == "set":
            node[last] = bencoder.decode(rest[0])
        elif action == "add":
            node[last].append(bencoder.decode(rest[0]))
        else:
            del node[last]
    except LookupError:
        print(f"no such path: {path}")
print(bencoder.encode(root).decode())
