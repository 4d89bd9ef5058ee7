import sys

import markdown
from markdown.extensions.toc import TocExtension

base, depth, separator, links = sys.argv[1:]
extension = TocExtension(
    baselevel=base, toc_depth=depth, separator=separator, permalink=links == "permalink", anchorlink=links == "anchor"
)
print(markdown.markdown(sys.stdin.read(), extensions=[extension]))
