import sys

import markdown

print(markdown.markdown(sys.stdin.read()))
