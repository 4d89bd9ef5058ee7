#include <csv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    char buffer[256];
    if (argc < 3 || strlen(argv[1]) != 1) {
        puts("error: the quote must be one byte");
        return 0;
    }
    unsigned char quote = (unsigned char)argv[1][0];
    size_t room = strtoul(argv[2], NULL, 10);
    for (int i = 3; i < argc; i++) {
        if (i > 3)
            putchar(',');
        csv_fwrite2(stdout, argv[i], strlen(argv[i]), quote);
    }
    putchar('\n');
    for (int i = 3; i < argc; i++) {
        size_t size = strlen(argv[i]);
        size_t needed = quote == CSV_QUOTE ? csv_write(buffer, room, argv[i], size)
                                           : csv_write2(buffer, room, argv[i], size, quote);
        printf("%zu %s ", needed, needed > room ? "cut" : "fits");
        fwrite(buffer, 1, needed > room ? room : needed, stdout);
        putchar('\n');
    }
    return 0;
}
