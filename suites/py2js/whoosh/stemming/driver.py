import sys

from whoosh.analysis import StemmingAnalyzer

for token in StemmingAnalyzer()(sys.argv[1], positions=True, chars=True):
    print(token.pos, token.startchar, token.endchar, token.text)
print("end")
