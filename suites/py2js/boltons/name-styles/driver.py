import sys

from boltons.strutils import camel2under, slugify, under2camel

delimiter = sys.argv[1]
for text in sys.argv[2:]:
    print("snake:", camel2under(text))
    print("camel:", under2camel(text))
    print("slug:", slugify(text, delimiter))
    print("cased slug:", slugify(text, delimiter, lower=False))
