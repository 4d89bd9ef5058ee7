import sys

from rsa import common, transform

command = sys.argv[1]
numbers = [int(argument) for argument in sys.argv[2:]]
try:
    if command == "gcd":
        print(common.extended_gcd(*numbers))
    elif command == "inverse":
        print(common.inverse(*numbers))
    elif command == "crt":
        print(common.crt(numbers[0::2], numbers[1::2]))
    else:
        data = transform.int2bytes(*numbers)
        print(f"{data.hex()} bits={common.bit_size(numbers[0])} bytes={common.byte_size(numbers[0])}")
except (ValueError, OverflowError) as error:
    print(f"error: {error}")
