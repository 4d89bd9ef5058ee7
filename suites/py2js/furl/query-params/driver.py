import json
import sys

from furl import Query


def pairs(text: str) -> list[tuple[str, str | None]]:
    return Query(text).params.allitems()


delimiter, spaces, keep = sys.argv[1:4]
query = Query(sys.argv[4])
for step in sys.argv[5:]:
    command, _, text = step.partition(":")
    try:
        if command == "add":
            query.add(text)
        elif command == "set":
            query.set(pairs(text))
        elif command == "drop":
            query.remove([key for key, _ in pairs(text)])
        elif command == "remove":
            query.remove(pairs(text))
    except ValueError:
        print("error: ValueError")
    print(f"?{query}")
print(json.dumps(query.params.allitems(), ensure_ascii=False))
print(query.encode(delimiter, quote_plus=spaces == "plus", dont_quote=True if keep == "all" else keep))
