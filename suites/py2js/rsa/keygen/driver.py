import sys

import rsa

bits, exponent = int(sys.argv[1]), int(sys.argv[2])
accurate = sys.argv[3] == "accurate"
supply = [int(argument) for argument in sys.argv[4:]]


def next_prime(wanted: int) -> int:
    prime = supply.pop(0)
    print(f"asked for {wanted} bits, given {prime}")
    return prime


try:
    p, q, e, d = rsa.key.gen_keys(bits, next_prime, accurate=accurate, exponent=exponent)
except IndexError:
    print("error: out of primes")
else:
    key = rsa.PrivateKey(p * q, e, d, p, q)
    print(key)
    print(f"exp1={key.exp1} exp2={key.exp2} coef={key.coef}")
