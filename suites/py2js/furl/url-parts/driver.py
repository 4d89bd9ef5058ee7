import json
import sys

from furl import furl


def show(label: str, *values: object) -> None:
    print(f"{label}:", json.dumps(values, ensure_ascii=False))


try:
    url = furl(sys.argv[1])
except ValueError:
    print("error: ValueError")
else:
    print(url)
    show("authority", url.scheme, url.username, url.password, url.host, url.port)
    show("netloc", url.netloc, url.origin)
    show("path", *url.path.segments)
    show("query", *url.query.params.allitems())
    show("fragment path", *url.fragment.path.segments)
    show("fragment query", *url.fragment.query.params.allitems())
