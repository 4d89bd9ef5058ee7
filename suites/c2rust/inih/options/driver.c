#include <ini.h>
#include <stdio.h>
#include <string.h>

static int on_entry(void *unused, const char *section, const char *name, const char *value) {
    (void)unused;
    if (value)
        printf("%s|%s|%s|\n", section, name, value);
    else
        printf("%s|%s (no value)\n", section, name);
    return 1;
}

int main(int argc, char **argv) {
    static char text[65536];
    if (argc != 4)
        return 0;
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    ini_allow_multiline = strchr(argv[1], 'm');
    ini_allow_bom = strchr(argv[1], 'b');
    ini_allow_inline_comments = strchr(argv[1], 'i');
    ini_allow_no_value = strchr(argv[1], 'n');
    ini_stop_on_first_error = strchr(argv[1], 's');
    ini_start_comment_prefixes = argv[2];
    ini_inline_comment_prefixes = argv[3];
    int line = ini_parse_string(text, on_entry, NULL);
    if (line)
        printf("error: line %d\n", line);
    else
        puts("ok");
    return 0;
}
