import json
import sys
from datetime import datetime, tzinfo

from jose import JOSEError, jwt


class FixedClock(datetime):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> datetime:
        return datetime.fromtimestamp(1000, tz)


jwt.datetime = FixedClock
token, expectations = sys.argv[1:]
try:
    claims = jwt.decode(token, "secret", ["HS256"], **json.loads(expectations))
    print("accepted:", json.dumps(claims, sort_keys=True))
except JOSEError as error:
    print(f"error: {type(error).__name__}: {error}")
