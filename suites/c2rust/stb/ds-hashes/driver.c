#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Arguments: SEED, then keys. */
int main(int argc, char **argv) {
    if (argc < 2) return 0;
    size_t seed = strtoull(argv[1], NULL, 10);
    for (int i = 2; i < argc; i++)
        printf("%016zx %016zx\n", stbds_hash_string(argv[i], seed), stbds_hash_bytes(argv[i], strlen(argv[i]), seed));
    return 0;
}
