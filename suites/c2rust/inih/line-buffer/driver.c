#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *traced_read(char *buffer, int size, void *stream) {
    char *text = fgets(buffer, size, stream);
    printf("read(%d) = %zu\n", size, text ? strlen(text) : 0);
    return text;
}

static int on_entry(void *unused, const char *section, const char *name, const char *value) {
    (void)unused;
    printf("[%s] <%s> = <%s>\n", section, name, value);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 0;
    ini_use_stack = !strcmp(argv[1], "stack");
    ini_allow_realloc = !strcmp(argv[1], "growing");
    ini_initial_alloc = atoi(argv[2]);
    ini_max_line = atoi(argv[3]);
    int line = ini_parse_stream(traced_read, stdin, on_entry, NULL);
    if (line)
        printf("error: line %d\n", line);
    return 0;
}
