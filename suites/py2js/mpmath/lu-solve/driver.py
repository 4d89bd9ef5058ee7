import sys
from collections.abc import Iterable
from fractions import Fraction

from mpmath import mp, mpf


def show(label: str, values: Iterable[mpf]) -> None:
    print(f"{label}:", *(Fraction(*value.as_integer_ratio()) for value in values))


mp.prec = int(sys.argv[1])
rows = [[mpf(word) for word in line.split()] for line in sys.stdin.read().splitlines()]
a, b = mp.matrix([row[:-1] for row in rows]), mp.matrix([row[-1] for row in rows])
show("norm", [mp.mnorm(a, 1)])
try:
    packed, swaps = mp.LU_decomp(a.copy())
    print("swaps:", *swaps)
    for row in packed.tolist():
        show("lu", row)
    show("det", [mp.det(a)])
    x = mp.lu_solve(a, b)
    show("x", x)
    show("ax", a * x)
except ZeroDivisionError as error:
    print(f"error: {error}")
