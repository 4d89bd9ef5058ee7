import json
import sys

from furl import Path


def show(path: Path) -> None:
    kind = "absolute" if path.isabsolute else "relative"
    print(f"<{path}>", kind, "dir" if path.isdir else "file", json.dumps(path.segments, ensure_ascii=False))


path = Path(sys.argv[1])
show(path)
for step in sys.argv[2:]:
    command, _, text = step.partition(":")
    if command == "add":
        path.add(text)
    elif command == "append":
        path.add([text])
    elif command == "remove":
        path.remove(text)
    elif command == "normalize":
        path.normalize()
    show(path)
