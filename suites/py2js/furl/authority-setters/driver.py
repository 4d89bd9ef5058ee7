import sys

from furl import furl

url = furl("http://example.com/index")
try:
    for step in sys.argv[1:]:
        name, equals, text = step.partition("=")
        if equals:
            url.set(**{name: text})
        else:
            url.remove(**{name: True})
        print(url, url.origin, url.port)
except ValueError:
    print("error: ValueError")
