import sys

from bidict import DuplicationError, bidict

pairs = [arg.split("=") for arg in sys.argv[1:] if "=" in arg]
queries = [arg for arg in sys.argv[1:] if "=" not in arg]
try:
    table = bidict(pairs)
except DuplicationError as error:
    print(f"error: {type(error).__name__}", *error.args)
else:
    print(len(table), table)
    print(table.inverse)
    print("reversed:", *reversed(table))
    for word in queries:
        print(word, table.get(word, "-"), table.inverse.get(word, "-"))
