#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc < 3) return 0;
    size_t flags = JSON_INDENT(atoi(argv[1])) | JSON_REAL_PRECISION(atoi(argv[2]));
    for (int i = 3; i < argc; i++) {
        if (!strcmp(argv[i], "compact")) flags |= JSON_COMPACT;
        if (!strcmp(argv[i], "ascii")) flags |= JSON_ENSURE_ASCII;
        if (!strcmp(argv[i], "sort")) flags |= JSON_SORT_KEYS;
        if (!strcmp(argv[i], "slash")) flags |= JSON_ESCAPE_SLASH;
        if (!strcmp(argv[i], "embed")) flags |= JSON_EMBED;
        if (!strcmp(argv[i], "any")) flags |= JSON_ENCODE_ANY;
    }
    json_t *root = json_loadf(stdin, JSON_DECODE_ANY, NULL);
    char *text = json_dumps(root, flags);
    puts(text ? text : "error: cannot encode");
    free(text);
    json_decref(root);
    return 0;
}
