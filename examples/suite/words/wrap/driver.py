import sys

from words import wrap

for line in wrap(sys.argv[2], int(sys.argv[1])):
    print(line)
