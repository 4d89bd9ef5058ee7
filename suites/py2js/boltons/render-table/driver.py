import json
import sys

from boltons.tableutils import Table

data = json.load(sys.stdin)
style, headers = sys.argv[1], sys.argv[2] == "headers"
if style == "text":
    print(Table.from_data(data).to_text(with_headers=headers, maxlen=int(sys.argv[3])))
else:
    depth, newlines = int(sys.argv[3]), sys.argv[4] == "lines"
    table = Table.from_data(data, max_depth=depth)
    try:
        print(table.to_html(style, with_headers=headers, with_newlines=newlines, max_depth=depth))
    except ValueError:
        print("error: ValueError")
