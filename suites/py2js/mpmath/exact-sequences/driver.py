import sys

import mpmath

FUNCTIONS = {
    "bernoulli": lambda n: "{}/{}".format(*mpmath.bernfrac(n)),
    "euler": lambda n: mpmath.eulernum(n, exact=True),
    "stirling1": lambda n, k: mpmath.stirling1(n, k, exact=True),
    "stirling2": lambda n, k: mpmath.stirling2(n, k, exact=True),
    "primepi": mpmath.primepi,
}

for arg in sys.argv[1:]:
    name, *numbers = arg.split()
    try:
        print(f"{arg}: {FUNCTIONS[name](*map(int, numbers))}")
    except ValueError:
        print("error: ValueError")
