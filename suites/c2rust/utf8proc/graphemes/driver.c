#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

/* Each argument is one code point in hex. */
int main(int argc, char **argv) {
    utf8proc_int32_t state = 0;
    int width = 0, clusters = 0;
    for (int i = 1; i < argc; i++) {
        utf8proc_int32_t c = strtol(argv[i], NULL, 16);
        printf("%04X/%s ", (unsigned)c, utf8proc_category_string(c));
        width += utf8proc_charwidth(c);
        if (i + 1 == argc || utf8proc_grapheme_break_stateful(c, strtol(argv[i + 1], NULL, 16), &state)) {
            printf("width %d\n", width);
            width = 0;
            clusters++;
        }
    }
    printf("%d clusters\n", clusters);
    return 0;
}
