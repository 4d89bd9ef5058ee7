#include <lz4.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static char packed[4096], plain[8192];
    if (argc != 4)
        return 0;
    int size = (int)fread(packed, 1, sizeof packed, stdin), limit = atoi(argv[2]), known = (int)strlen(argv[3]);
    int written = strcmp(argv[1], "prefix")
                      ? LZ4_decompress_safe_usingDict(packed, plain, size, limit, argv[3], known)
                      : LZ4_decompress_safe_partial_usingDict(packed, plain, size, limit, sizeof plain, argv[3], known);
    if (written < 0)
        puts("error: cannot decompress");
    else
        printf("%d bytes\n%.*s\n", written, written, plain);
    return 0;
}
