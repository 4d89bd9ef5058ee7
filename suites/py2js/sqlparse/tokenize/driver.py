import json
import sys

from sqlparse import lexer

for kind, text in lexer.tokenize(sys.stdin.read()):
    if text != " ":
        print(str(kind).removeprefix("Token."), json.dumps(text))
