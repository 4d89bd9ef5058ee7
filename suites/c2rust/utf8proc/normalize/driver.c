#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void print_code_points(const utf8proc_uint8_t *text, utf8proc_ssize_t length) {
    for (utf8proc_ssize_t at = 0; at < length;) {
        utf8proc_int32_t c;
        at += utf8proc_iterate(text + at, length - at, &c);
        printf(" %04X", (unsigned)c);
    }
    putchar('\n');
}

static void show(const char *label, const char *text, int options) {
    utf8proc_uint8_t *result;
    utf8proc_ssize_t length = utf8proc_map((const utf8proc_uint8_t *)text, strlen(text), &result, options);
    printf("%s:", label);
    print_code_points(result, length);
    free(result);
}

int main(int argc, char **argv) {
    if (argc < 2) return 0;
    show("NFD", argv[1], UTF8PROC_STABLE | UTF8PROC_DECOMPOSE);
    show("NFC", argv[1], UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    show("NFKD", argv[1], UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    show("NFKC", argv[1], UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
    show("bare", argv[1], UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
    return 0;
}
