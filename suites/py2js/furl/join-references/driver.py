import sys

from furl import furl

url = furl(sys.argv[1])
try:
    for reference in sys.argv[2:]:
        print(url.join(reference))
except ValueError:
    print("error: ValueError")
