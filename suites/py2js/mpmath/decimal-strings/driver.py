import sys

from mpmath import mp, mpf, nstr

mp.dps = int(sys.argv[1])
try:
    value = mpf(sys.argv[2])
except (ValueError, ZeroDivisionError) as error:
    print(f"error: {type(error).__name__}")
else:
    print(mp.prec, value)
    for digits in map(int, sys.argv[3:]):
        print(
            nstr(value, digits),
            nstr(value, digits, strip_zeros=False),
            nstr(value, digits, min_fixed=0, max_fixed=0, show_zero_exponent=True),
            nstr(value, digits, min_fixed=-30, max_fixed=30),
        )
