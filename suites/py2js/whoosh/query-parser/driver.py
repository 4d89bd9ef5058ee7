import sys

from whoosh import fields, query
from whoosh.qparser import QueryParser


def show(node: query.Query, depth: int) -> None:
    detail = ""
    if isinstance(node, query.Phrase):
        detail = f" {node.fieldname}:{'+'.join(node.words)} slop={node.slop}"
    elif isinstance(node, query.TermRange):
        detail = f" {node}"
    elif node.is_leaf():
        detail = f" {node.fieldname}:{node.text}"
    print("  " * depth + type(node).__name__ + detail + (f" ^{node.boost:g}" if node.boost != 1 else ""))
    for child in node.children():
        show(child, depth + 1)


schema = fields.Schema(title=fields.TEXT, body=fields.TEXT, tag=fields.ID)
show(QueryParser("body", schema).parse(sys.argv[1]), 0)
