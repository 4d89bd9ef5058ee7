#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

int main(int argc, char **argv) {
    static unsigned char pattern[256], data[5000];
    size_t period = fread(pattern, 1, sizeof pattern, stdin);
    if (argc < 2 || !period) {
        puts("error: empty pattern");
        return 0;
    }
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (unsigned char)(pattern[i % period] + i / period);
    uint64_t seed = strtoull(argv[1], NULL, 10);
    for (int i = 2; i < argc; i++) {
        size_t size = strtoul(argv[i], NULL, 10);
        if (size > sizeof data)
            printf("error: %zu is too long\n", size);
        else
            printf("%zu %016" PRIx64 "\n", size, XXH3_64bits_withSeed(data, size, seed));
    }
    return 0;
}
