import sys

import rsa

command, message, *rest = sys.argv[1:]
try:
    if command == "sign":
        p, q, e = (int(argument, 16) for argument in rest[:3])
        _, d = rsa.key.calculate_keys_custom_exponent(p, q, e)
        print(rsa.sign(message.encode(), rsa.PrivateKey(p * q, e, d, p, q), rest[3]).hex())
    else:
        key, signature = rsa.PublicKey(int(rest[0], 16), int(rest[1], 16)), bytes.fromhex(rest[2])
        method = rsa.find_signature_hash(signature, key)
        print(f"{method} digest: {rsa.compute_hash(message.encode(), method).hex()}")
        print(f"verified with {rsa.verify(message.encode(), signature, key)}")
except (ValueError, OverflowError, rsa.VerificationError) as error:
    print(f"error: {error}")
