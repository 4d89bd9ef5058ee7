import sys

import rsa

LOADERS = {
    "public": rsa.PublicKey.load_pkcs1,
    "openssl": rsa.PublicKey.load_pkcs1_openssl_pem,
    "private": rsa.PrivateKey.load_pkcs1,
}

try:
    key = LOADERS[sys.argv[1]](sys.stdin.buffer.read())
    print(key)
    print(key.save_pkcs1("DER").hex())
    print(key.save_pkcs1("PEM").decode(), end="")
except (ValueError, TypeError) as error:
    print(f"error: {error}")
