#include <stdio.h>
#include <stdlib.h>
#include <tommath.h>

int main(int argc, char **argv) {
    char text[4096];
    mp_int n;
    if (argc < 3 || mp_init(&n))
        return 0;
    if (mp_read_radix(&n, argv[1], atoi(argv[2]))) {
        printf("error: cannot read in base %s\n", argv[2]);
    } else {
        printf("bits: %d\n", mp_count_bits(&n));
        for (int i = 3; i < argc; i++) {
            if (mp_to_radix(&n, text, sizeof text, NULL, atoi(argv[i])))
                printf("error: cannot write in base %s\n", argv[i]);
            else
                printf("base %s: %s\n", argv[i], text);
        }
    }
    mp_clear(&n);
    return 0;
}
