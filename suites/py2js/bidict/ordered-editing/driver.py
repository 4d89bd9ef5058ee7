import sys

from bidict import DuplicationError, OrderedBidict


def run(view: OrderedBidict, command: str, words: list[str]) -> None:
    if command == "set":
        view[words[0]] = words[1]
    elif command == "force":
        view.forceput(*words)
    elif command == "default":
        print(view.setdefault(*words))
    elif command == "pop":
        print(view.pop(*words))
    elif command in ("popfirst", "poplast"):
        print(*view.popitem(last=command == "poplast"))
    elif command in ("front", "back"):
        view.move_to_end(words[0], last=command == "back")
    elif command == "clear":
        view.clear()


table = OrderedBidict(arg.split("=") for arg in sys.argv[1:])
for line in sys.stdin.read().splitlines():
    command, *words = line.split()
    try:
        run(table.inverse if command.startswith("~") else table, command.lstrip("~"), words)
    except (KeyError, DuplicationError) as error:
        print(f"error: {type(error).__name__}")
    print(table)
print("values backwards:", *reversed(table.inverse))
