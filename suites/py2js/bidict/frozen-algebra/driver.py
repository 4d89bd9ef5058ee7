import sys

from bidict import DuplicationError, frozenbidict, inverted

left, right = (frozenbidict(word.split("=") for word in arg.split()) for arg in sys.argv[1:3])
print("equal:", left == right, left.equals_order_sensitive(right))
print("mirrored:", left.inverse == right)
print("distinct:", len({left, right, left.inverse, right.inverse}))
print("subset:", left.items() <= right.items(), left.keys() <= right.keys(), left.values() < right.values())
print("shared keys:", *sorted(left.keys() & right.keys()))
print("unshared values:", *sorted(left.values() ^ right.values()))
try:
    union = left | right
except DuplicationError as error:
    print(f"error: {type(error).__name__}")
else:
    print(union)
    print(list(inverted(union.items())))
