import sys

from whoosh import highlight
from whoosh.analysis import SimpleAnalyzer

kind, maxchars, surround, terms, text = sys.argv[1:]
if kind == "context":
    fragmenter = highlight.ContextFragmenter(maxchars=int(maxchars), surround=int(surround))
else:
    fragmenter = highlight.SentenceFragmenter(maxchars=int(maxchars))
formatter = highlight.HtmlFormatter(tagname="b", between=" | ", maxclasses=3)
print(highlight.highlight(text, terms.split(), SimpleAnalyzer(), fragmenter, formatter, top=100) or "(nothing)")
