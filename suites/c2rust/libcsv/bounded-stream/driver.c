#include <csv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t limit;

static void *bounded_realloc(void *old, size_t size) {
    printf("alloc %zu %s\n", size, size > limit ? "refused" : "ok");
    return size > limit ? NULL : realloc(old, size);
}

static void on_field(void *text, size_t size, void *unused) {
    (void)unused;
    printf("field <%.*s>\n", (int)size, (char *)text);
}

static void on_row(int terminator, void *unused) {
    (void)terminator;
    (void)unused;
    puts("row");
}

int main(int argc, char **argv) {
    if (argc < 4)
        return 0;
    struct csv_parser parser;
    csv_init(&parser, strcmp(argv[1], "terminated") ? 0 : CSV_APPEND_NULL);
    csv_set_blk_size(&parser, strtoul(argv[2], NULL, 10));
    limit = strtoul(argv[3], NULL, 10);
    csv_set_realloc_func(&parser, bounded_realloc);
    for (int i = 4; i < argc; i++) {
        size_t size = strlen(argv[i]);
        size_t used = csv_parse(&parser, argv[i], size, on_field, on_row, NULL);
        printf("used %zu of %zu, buffer %zu\n", used, size, csv_get_buffer_size(&parser));
        if (used < size) {
            printf("error: %s\n", csv_strerror(csv_error(&parser)));
            csv_fini(&parser, on_field, on_row, NULL);
        }
    }
    csv_fini(&parser, on_field, on_row, NULL);
    csv_free(&parser);
    puts("end");
    return 0;
}
