#define STB_SPRINTF_IMPLEMENTATION
#include <stb/stb_sprintf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Arguments: SIZE, a thousands separator, then pairs of FORMAT and an integer. */
int main(int argc, char **argv) {
    if (argc < 3) return 0;
    stbsp_set_separators(argv[2][0], '.');
    for (int i = 3; i + 1 < argc; i += 2) {
        char format[64] = {0}, out[256];
        strncpy(format, argv[i], sizeof format - 1);
        long long value = atoll(argv[i + 1]);
        int length = strstr(format, "ll") ? stbsp_snprintf(out, atoi(argv[1]), format, value)
                                          : stbsp_snprintf(out, atoi(argv[1]), format, (int)value);
        printf("%d [%s]\n", length, out);
    }
    return 0;
}
