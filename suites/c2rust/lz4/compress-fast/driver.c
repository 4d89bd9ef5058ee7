#include <lz4.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static char plain[4096], packed[8192];
    if (argc != 3)
        return 0;
    int size = (int)fread(plain, 1, sizeof plain, stdin), capacity = atoi(argv[2]);
    int written = LZ4_compress_fast(plain, packed, size, capacity, atoi(argv[1]));
    if (written <= 0) {
        printf("error: does not fit in %d bytes\n", capacity);
        return 0;
    }
    printf("%d -> %d\n", size, written);
    for (int i = 0; i < written; i++)
        printf("%02x", (unsigned char)packed[i]);
    putchar('\n');
    return 0;
}
