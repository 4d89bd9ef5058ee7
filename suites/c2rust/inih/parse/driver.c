#include <ini.h>
#include <stdio.h>

static int on_entry(void *count, const char *section, const char *name, const char *value) {
    ++*(int *)count;
    printf("[%s] <%s> = <%s>\n", section, name, value);
    return 1;
}

int main(void) {
    int count = 0;
    int line = ini_parse_file(stdin, on_entry, &count);
    printf("entries: %d\n", count);
    if (line)
        printf("error: line %d\n", line);
    return 0;
}
