#include <jansson.h>
#include <stdio.h>
#include <string.h>

/* Arguments: a starting object, then pairs of OPERATION and JSON operand. */
int main(int argc, char **argv) {
    if (argc < 2) return 0;
    json_t *object = json_loads(argv[1], 0, NULL);
    for (int i = 2; i + 1 < argc; i += 2) {
        const char *op = argv[i];
        json_t *operand = json_loads(argv[i + 1], JSON_DECODE_ANY, NULL);
        int status = 0;
        if (!strcmp(op, "update")) status = json_object_update(object, operand);
        else if (!strcmp(op, "existing")) status = json_object_update_existing(object, operand);
        else if (!strcmp(op, "missing")) status = json_object_update_missing(object, operand);
        else if (!strcmp(op, "recursive")) status = json_object_update_recursive(object, operand);
        else if (!strcmp(op, "delete")) status = json_object_del(object, json_string_value(operand));
        if (!strcmp(op, "equal")) {
            puts(json_equal(object, operand) ? "equal" : "different");
        } else if (status) {
            printf("error: %s failed\n", op);
        } else {
            json_dumpf(object, stdout, JSON_COMPACT);
            putchar('\n');
        }
        json_decref(operand);
    }
    json_decref(object);
    return 0;
}
