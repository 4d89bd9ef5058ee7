#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

int main(int argc, char **argv) {
    static unsigned char data[65536];
    const char *text = argc > 1 ? argv[1] : "";
    errno = 0;
    uint64_t seed = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno) {
        puts("error: bad seed");
        return 0;
    }
    size_t size = fread(data, 1, sizeof data, stdin);
    printf("%016" PRIx64 "  %zu\n", XXH64(data, size, seed), size);
    return 0;
}
