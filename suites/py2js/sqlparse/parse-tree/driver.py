import sys

import sqlparse
from sqlparse.sql import Token


def show(node: Token, depth: int) -> None:
    if node.is_group:
        print("  " * depth + type(node).__name__, f"<{node}>")
        for child in node.tokens:
            show(child, depth + 1)
    elif not node.is_whitespace:
        print("  " * depth + str(node.ttype).removeprefix("Token."), node.value)


show(sqlparse.parse(sys.stdin.read())[0], 0)
