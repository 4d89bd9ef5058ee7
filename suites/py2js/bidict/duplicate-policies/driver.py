import sys

from bidict import DuplicationError, OnDup, OnDupAction, bidict

policy = OnDup(key=OnDupAction[sys.argv[1]], val=OnDupAction[sys.argv[2]])
table = bidict()
for arg in sys.argv[3:]:
    try:
        if "=" in arg:
            table.put(*arg.split("="), on_dup=policy)
        else:
            table.inverse.put(*arg.split("<"), on_dup=policy)
    except DuplicationError as error:
        print(f"error: {type(error).__name__}")
    else:
        print(table, table.inverse)
