import sys
from fractions import Fraction

exact, double = Fraction(sys.argv[1]), float(sys.argv[2])
print("float:", float(exact))
print("hash:", hash(exact))
print("order:", exact < double, exact == double, exact > double)
print("mixed:", exact + double, double - exact, exact * double)
try:
    converted = Fraction.from_float(double)
except (ValueError, OverflowError) as error:
    print(f"error: {error}")
else:
    print("ratio:", converted)
    print("hash:", hash(converted))
    print("gap:", float(exact - converted))
