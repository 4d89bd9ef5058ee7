#include <csv.h>
#include <stdio.h>
#include <string.h>

static const char *blanks, *terminators;

static int is_blank(unsigned char c) { return c && strchr(blanks, c); }

static int is_terminator(unsigned char c) { return c && strchr(terminators, c); }

static void show(const unsigned char *text, size_t size) {
    putchar('[');
    for (size_t i = 0; i < size; i++) {
        if (text[i] < 0x20 || text[i] > 0x7e || text[i] == '\\')
            printf("\\x%02x", text[i]);
        else
            putchar(text[i]);
    }
    putchar(']');
}

static void on_field(void *text, size_t size, void *unused) {
    (void)unused;
    if (text)
        show(text, size);
    else
        printf("NULL");
    putchar(' ');
}

static void on_row(int terminator, void *unused) {
    (void)unused;
    printf("end %d\n", terminator);
}

int main(int argc, char **argv) {
    static char data[65536];
    if (argc != 6)
        return 0;
    size_t size = fread(data, 1, sizeof data, stdin);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_opts(&parser, (strchr(argv[1], 's') ? CSV_STRICT : 0) | (strchr(argv[1], 'f') ? CSV_STRICT_FINI : 0) |
                              (strchr(argv[1], 'r') ? CSV_REPALL_NL : 0) | (strchr(argv[1], 'n') ? CSV_EMPTY_IS_NULL : 0));
    csv_set_delim(&parser, (unsigned char)argv[2][0]);
    csv_set_quote(&parser, (unsigned char)argv[3][0]);
    blanks = argv[4];
    terminators = argv[5];
    csv_set_space_func(&parser, is_blank);
    csv_set_term_func(&parser, is_terminator);
    size_t used = csv_parse(&parser, data, size, on_field, on_row, NULL);
    if (used < size || csv_fini(&parser, on_field, on_row, NULL))
        printf("byte %zu: %s\n", used, csv_strerror(csv_error(&parser)));
    else
        puts("done");
    csv_free(&parser);
    return 0;
}
