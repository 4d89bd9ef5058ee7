import sys

import markdown
from markdown.extensions.tables import TableExtension

print(markdown.markdown(sys.stdin.read(), extensions=[TableExtension(use_align_attribute=sys.argv[1] == "align")]))
