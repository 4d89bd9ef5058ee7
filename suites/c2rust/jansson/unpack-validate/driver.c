#include <jansson.h>
#include <stdio.h>
#include <string.h>

/* Arguments: JSON, then any number of checks, each MODE FORMAT KEYS. */
int main(int argc, char **argv) {
    if (argc < 2) return 0;
    json_t *root = json_loads(argv[1], JSON_DECODE_ANY, NULL);
    for (int i = 2; i + 2 < argc; i += 3) {
        const char *k[24] = {0};
        int count = 0;
        for (char *key = strtok(argv[i + 2], ","); key && count < 24; key = strtok(NULL, ",")) k[count++] = key;
        size_t flags = JSON_VALIDATE_ONLY | (strcmp(argv[i], "strict") ? 0 : JSON_STRICT);
        json_error_t e;
        if (json_unpack_ex(root, &e, flags, argv[i + 1], k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7], k[8], k[9],
                           k[10], k[11], k[12], k[13], k[14], k[15], k[16], k[17], k[18], k[19], k[20], k[21], k[22],
                           k[23], NULL))
            printf("%s at %d: %s\n", e.source, e.position, e.text);
        else
            printf("matches %s\n", argv[i + 1]);
    }
    json_decref(root);
    return 0;
}
