import sys
from fractions import Fraction

value = Fraction(sys.argv[1])
for limit in map(int, sys.argv[2:]):
    try:
        near = value.limit_denominator(limit)
    except ValueError as error:
        print(f"error: {error}")
    else:
        side = "exact" if near == value else "above" if near > value else "below"
        print(f"{limit}: {near} {side} {abs(near - value)}")
