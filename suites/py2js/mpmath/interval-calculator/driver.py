import operator
import sys
from fractions import Fraction

from mpmath import iv, mp, mpf

BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
UNARY = {"neg": operator.neg, "abs": abs, "sqrt": iv.sqrt}


def show(end: mpf) -> str:
    if mp.isinf(end):
        return "inf" if end > 0 else "-inf"
    return str(Fraction(*end.as_integer_ratio()))


iv.prec = mp.prec = int(sys.argv[1])
stack = []
for word in sys.argv[2:]:
    try:
        if word in BINARY:
            right = stack.pop()
            result = BINARY[word](stack.pop(), right)
        elif word in UNARY:
            result = UNARY[word](stack.pop())
        elif word.startswith("^"):
            result = stack.pop() ** int(word[1:])
        else:
            result = iv.mpf(word.split(":") if ":" in word else word)
    except ValueError:
        print("error: negative root")
        break
    stack.append(result)
    low, high = mpf(result.a), mpf(result.b)
    print(f"[{show(low)}, {show(high)}]")
    if mp.isinf(low) or mp.isinf(high):
        print("unbounded")
        break
