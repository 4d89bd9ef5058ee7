#include <csv.h>
#include <stdio.h>
#include <string.h>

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

static void on_field(void *text, size_t size, void *rows) {
    (void)rows;
    show(text, size);
}

static void on_row(int terminator, void *rows) {
    (void)terminator;
    ++*(int *)rows;
    putchar('\n');
}

int main(int argc, char **argv) {
    static char data[65536];
    size_t size = fread(data, 1, sizeof data, stdin);
    int strict = argc > 1 && !strcmp(argv[1], "strict"), rows = 0;
    struct csv_parser parser;
    csv_init(&parser, strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
    size_t used = csv_parse(&parser, data, size, on_field, on_row, &rows);
    if (used < size)
        printf("error: misplaced quote, stopped at byte %zu\n", used);
    else if (csv_fini(&parser, on_field, on_row, &rows))
        puts("error: unclosed quote");
    else
        printf("rows: %d\n", rows);
    csv_free(&parser);
    return 0;
}
