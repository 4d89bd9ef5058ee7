import math
import random

import rsa

BASES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]


def passes(number: int, base: int) -> bool:
    """One round of the Miller-Rabin test."""
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    first = pow(base, (number - 1) >> twos, number)
    return first == 1 or any(pow(first, 1 << at, number) == number - 1 for at in range(twos))


def prime(rng: random.Random, bits: int) -> int:
    """A prime of exactly `bits` bits, at least 7. The library's own search cannot be seeded."""
    while True:
        number = rng.getrandbits(bits) | 1 << (bits - 1) | 1
        if all(number % base for base in BASES) and all(passes(number, base) for base in BASES):
            return number


def private_key(rng: random.Random, bits: int) -> rsa.PrivateKey:
    e = rng.choice([3, 17, 65537, 65537])
    while True:
        p, q = prime(rng, bits // 2 + 1), prime(rng, bits // 2 - 1)
        if math.gcd(e, (p - 1) * (q - 1)) == 1:
            return rsa.PrivateKey(p * q, e, pow(e, -1, (p - 1) * (q - 1)), p, q)
