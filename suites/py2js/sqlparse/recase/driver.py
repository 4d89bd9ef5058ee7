import sys

import sqlparse
from sqlparse.exceptions import SQLParseError

options = dict(argument.split("=", 1) for argument in sys.argv[1:])
try:
    print(sqlparse.format(sys.stdin.read(), **options))
except SQLParseError as error:
    print(f"error: {error}")
