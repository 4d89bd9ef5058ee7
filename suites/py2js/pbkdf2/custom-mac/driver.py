import sys

from pbkdf2 import PBKDF2


class ToyMac:
    """A small keyed mixer with the interface of the hmac module. It is not secure."""

    def __init__(self, state: list[int]) -> None:
        self.state = state

    @classmethod
    def new(cls, key: bytes, msg: bytes, digestmod: int) -> "ToyMac":
        state, carry = list(range(digestmod)), 2166136261
        for at, byte in enumerate(key + b"\xff" + msg + bytes(digestmod)):
            carry = (carry ^ byte) * 16777619 % 2**32
            state[at % digestmod] ^= carry >> 24
        return cls(state)

    def digest(self) -> bytes:
        return bytes(self.state)


password, salt = sys.argv[1:3]
iterations, width, length = (int(argument) for argument in sys.argv[3:])
try:
    key = PBKDF2(password, salt, iterations, digestmodule=width, macmodule=ToyMac).read(length)
    print(key.hex(":"))
except ValueError as error:
    print(f"error: {error}")
