#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const struct {
    const char *name;
    int flag;
} OPTIONS[] = {{"rejectna", UTF8PROC_REJECTNA}, {"ignore", UTF8PROC_IGNORE},     {"stripna", UTF8PROC_STRIPNA},
               {"lump", UTF8PROC_LUMP},         {"casefold", UTF8PROC_CASEFOLD}, {"stripcc", UTF8PROC_STRIPCC},
               {"nlf2ls", UTF8PROC_NLF2LS},     {"nlf2ps", UTF8PROC_NLF2PS},     {"stripmark", UTF8PROC_STRIPMARK}};

static void print_code_points(const utf8proc_uint8_t *text, utf8proc_ssize_t length) {
    for (utf8proc_ssize_t at = 0; at < length;) {
        utf8proc_int32_t c;
        at += utf8proc_iterate(text + at, length - at, &c);
        printf(" %04X", (unsigned)c);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    static utf8proc_uint8_t text[4096];
    int options = 0;
    for (int i = 1; i < argc; i++)
        for (size_t k = 0; k < sizeof OPTIONS / sizeof *OPTIONS; k++)
            if (!strcmp(argv[i], OPTIONS[k].name)) options |= OPTIONS[k].flag;
    utf8proc_uint8_t *result;
    utf8proc_ssize_t length = utf8proc_map(text, fread(text, 1, sizeof text, stdin), &result, options);
    if (length < 0) {
        printf("error: %s\n", utf8proc_errmsg(length));
        return 0;
    }
    printf("%d bytes:", (int)length);
    print_code_points(result, length);
    free(result);
    return 0;
}
