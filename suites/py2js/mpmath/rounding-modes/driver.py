import sys
from fractions import Fraction

import mpmath

OPERATIONS = {
    "add": mpmath.fadd,
    "sub": mpmath.fsub,
    "mul": mpmath.fmul,
    "div": mpmath.fdiv,
    "sqrt": mpmath.sqrt,
    "neg": mpmath.fneg,
}

mpmath.mp.prec = 200  # holds every operand exactly
precision, name = int(sys.argv[1]), sys.argv[2]
operands = [mpmath.ldexp(*map(int, arg.split("p"))) for arg in sys.argv[3:]]
try:
    for mode in "nfcdu":
        result = OPERATIONS[name](*operands, prec=precision, rounding=mode)
        print(mode, Fraction(*result.as_integer_ratio()))
except ZeroDivisionError:
    print("error: ZeroDivisionError")
