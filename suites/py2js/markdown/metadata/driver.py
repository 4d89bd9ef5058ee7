import json
import sys

import markdown

converter = markdown.Markdown(extensions=["meta"])
body = converter.convert(sys.stdin.read())
for key, values in converter.Meta.items():
    print(f"{key} = {json.dumps(values)}")
print("body:", body)
