import sys

from whoosh.analysis import LowercaseFilter, NgramFilter, RegexTokenizer

smallest, largest, at, mode, text = sys.argv[1:]
analyzer = RegexTokenizer() | LowercaseFilter() | NgramFilter(int(smallest), int(largest), at=at)
grams = [f"{token.text}@{token.startchar}-{token.endchar}" for token in analyzer(text, chars=True, mode=mode)]
print(len(grams), *grams)
