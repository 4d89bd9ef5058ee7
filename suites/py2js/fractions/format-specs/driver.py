import sys
from fractions import Fraction

value = Fraction(sys.argv[1])
for spec in sys.argv[2:]:
    try:
        print(f"[{format(value, spec)}]")
    except ValueError:
        print("error: ValueError")
