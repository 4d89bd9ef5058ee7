import sys

from bidict import DuplicationError, OnDup, OnDupAction, bidict

table = bidict()
for line in sys.stdin.read().splitlines():
    command, *words = line.split()
    pairs = [word.split("=") for word in words if "=" in word]
    try:
        if command == "update":
            table.update(pairs)
        elif command == "stream":
            table.update(iter(pairs))
        elif command == "force":
            table.forceupdate(pairs)
        elif command == "putall":
            table.putall(pairs, OnDup(OnDupAction[words[0]], OnDupAction[words[1]]))
        elif command == "inverse":
            table = table.inverse
    except DuplicationError as error:
        print(f"rolled back: {type(error).__name__}", *error.args)
    print(table, table.inverse)
