import operator
import sys

from moneyed import Money

OPERATORS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

items = [Money(*argument.split(":")) for argument in sys.argv[1:]]
try:
    print("first two:", *(name for name, test in OPERATORS.items() if test(items[0], items[1])))
except TypeError as error:
    print(f"error: {error}")
print("distinct:", list(dict.fromkeys(items)))
print("non-zero:", sum(map(bool, items)))
for currency in sorted({item.currency for item in items}):
    ranked = sorted(item for item in items if item.currency == currency)
    print(f"{currency}:", *(item.amount for item in ranked), "max", max(ranked).amount)
