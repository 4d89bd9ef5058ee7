#define XXH_STATIC_LINKING_ONLY
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

int main(int argc, char **argv) {
    static unsigned char pattern[256], data[5000], secret[512];
    size_t period = fread(pattern, 1, sizeof pattern, stdin);
    if (argc < 3 || !period)
        return 0;
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (unsigned char)(pattern[i % period] + i / period);
    size_t secret_size = strtoul(argv[2], NULL, 10);
    if (XXH3_generateSecret(secret, secret_size, argv[1], strlen(argv[1])) != XXH_OK) {
        printf("error: a secret of %zu bytes is too short\n", secret_size);
        return 0;
    }
    printf("secret ");
    for (size_t i = 0; i < secret_size; i++)
        printf("%02x", secret[i]);
    putchar('\n');
    for (int i = 3; i < argc; i++) {
        size_t size = strtoul(argv[i], NULL, 10);
        XXH128_hash_t hash = XXH3_128bits_withSecret(data, size, secret, secret_size);
        printf("%zu %016" PRIx64 "%016" PRIx64 "\n", size, hash.high64, hash.low64);
    }
    return 0;
}
