import sys

import sqlparse
from sqlparse.exceptions import SQLParseError

try:
    print(sqlparse.format(sys.stdin.read(), reindent=True, indent_width=sys.argv[1]))
except SQLParseError as error:
    print(f"error: {error}")
