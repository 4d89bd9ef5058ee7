#include <jansson.h>
#include <stdio.h>
#include <string.h>

static void show(const char *text, size_t length) {
    putchar('"');
    for (size_t i = 0; i < length; i++) {
        unsigned char c = text[i];
        if (c < 32 || c > 126 || c == '"' || c == '\\') printf("\\x%02x", c);
        else putchar(c);
    }
    putchar('"');
}

static void walk(json_t *value, int depth) {
    const char *key;
    size_t index;
    json_t *child;
    if (json_is_object(value)) {
        printf("object %zu\n", json_object_size(value));
        json_object_foreach(value, key, child) {
            printf("%*s", 2 * depth + 2, "");
            show(key, strlen(key));
            putchar(' ');
            walk(child, depth + 1);
        }
    } else if (json_is_array(value)) {
        printf("array %zu\n", json_array_size(value));
        json_array_foreach(value, index, child) {
            printf("%*s%zu ", 2 * depth + 2, "", index);
            walk(child, depth + 1);
        }
    } else if (json_is_string(value)) {
        show(json_string_value(value), json_string_length(value));
        putchar('\n');
    } else if (json_is_integer(value)) {
        printf("integer %lld\n", json_integer_value(value));
    } else if (json_is_real(value)) {
        double real = json_real_value(value);
        unsigned long long bits;
        memcpy(&bits, &real, sizeof bits);
        printf("real %016llx\n", bits);
    } else {
        puts(json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
    }
}

int main(int argc, char **argv) {
    size_t flags = 0;
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "any")) flags |= JSON_DECODE_ANY;
        if (!strcmp(argv[i], "unique")) flags |= JSON_REJECT_DUPLICATES;
        if (!strcmp(argv[i], "prefix")) flags |= JSON_DISABLE_EOF_CHECK;
        if (!strcmp(argv[i], "reals")) flags |= JSON_DECODE_INT_AS_REAL;
        if (!strcmp(argv[i], "nul")) flags |= JSON_ALLOW_NUL;
    }
    json_error_t error;
    json_t *root = json_loadf(stdin, flags, &error);
    if (!root) {
        printf("error: line %d column %d byte %d: %s\n", error.line, error.column, error.position, error.text);
        return 0;
    }
    walk(root, 0);
    printf("read %d bytes\n", error.position);
    json_decref(root);
    return 0;
}
