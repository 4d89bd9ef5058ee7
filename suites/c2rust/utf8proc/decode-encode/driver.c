#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void decode(const char *hex) {
    utf8proc_uint8_t bytes[256];
    utf8proc_ssize_t length = 0;
    while (length < 256 && sscanf(hex + 2 * length, "%2hhx", &bytes[length]) == 1) length++;
    for (utf8proc_ssize_t at = 0; at < length;) {
        utf8proc_int32_t c;
        utf8proc_ssize_t used = utf8proc_iterate(bytes + at, length - at, &c);
        if (used < 0) printf("%d: error: %s\n", (int)at, utf8proc_errmsg(used));
        else printf("%d: U+%04X\n", (int)at, (unsigned)c);
        at += used < 0 ? 1 : used;
    }
}

static void encode(utf8proc_int32_t c) {
    utf8proc_uint8_t bytes[4];
    utf8proc_ssize_t length = utf8proc_encode_char(c, bytes);
    printf("%d %s:", c, utf8proc_codepoint_valid(c) ? "valid" : "invalid");
    for (utf8proc_ssize_t i = 0; i < length; i++) printf(" %02x", bytes[i]);
    putchar('\n');
}

int main(int argc, char **argv) {
    for (int i = 2; i < argc; i++) {
        if (!strcmp(argv[1], "decode")) decode(argv[i]);
        else encode(atoi(argv[i]));
    }
    return 0;
}
