import math
import operator
import sys
from fractions import Fraction

BINARY = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
}
UNARY = {"neg": operator.neg, "abs": abs, "floor": math.floor, "ceil": math.ceil, "trunc": math.trunc, "round": round}

stack: list[Fraction] = []
try:
    for word in sys.argv[1:]:
        if word in BINARY:
            right, left = stack.pop(), stack.pop()
            result = BINARY[word](left, right)
        elif word in UNARY:
            result = UNARY[word](stack.pop())
        elif word.startswith("^"):
            result = stack.pop() ** int(word[1:])
        elif word.startswith("~"):
            result = round(stack.pop(), int(word[1:]))
        else:
            result = word
        stack.append(Fraction(result))
        print(*stack)
except (IndexError, ZeroDivisionError) as error:
    print(f"error: {type(error).__name__}")
