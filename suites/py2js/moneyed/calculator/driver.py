import sys
from decimal import Decimal

from moneyed import Money


def operand(text: str) -> Money | Decimal:
    return Money(*text.split(":")) if ":" in text else Decimal(text)


OPERATIONS = {
    "add": lambda total, other: total + other,
    "sub": lambda total, other: total - other,
    "from": lambda total, other: other - total,
    "mul": lambda total, other: total * other,
    "div": lambda total, other: total / other,
    "percent": lambda total, other: other % total,
    "neg": lambda total: -total,
    "abs": abs,
}

total = operand(sys.argv[1])
for step in sys.argv[2:]:
    name, *rest = step.split()
    try:
        result = OPERATIONS[name](total, *map(operand, rest))
    except (TypeError, ArithmeticError) as error:
        print(f"error: {type(error).__name__}")
        continue
    print(repr(result))
    if isinstance(result, Money):
        total = result
