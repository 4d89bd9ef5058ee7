import sys
from fractions import Fraction

for text in sys.argv[1:]:
    try:
        value = Fraction(text)
    except (ValueError, ZeroDivisionError) as error:
        print(f"error: {type(error).__name__}")
    else:
        print(value, repr(value), value.is_integer())
