#include <cjson/cJSON_Utils.h>
#include <stdio.h>
#include <string.h>

static void print(const char *label, const cJSON *item) {
    char *printed = cJSON_PrintUnformatted(item);
    printf("%s %s\n", label, printed);
    cJSON_free(printed);
}

int main(int argc, char **argv) {
    if (argc < 4) return 0;
    cJSON *from = cJSON_Parse(argv[2]), *to = cJSON_Parse(argv[3]), *step;
    cJSON *patch = strcmp(argv[1], "exact") ? cJSONUtils_GeneratePatches(from, to)
                                            : cJSONUtils_GeneratePatchesCaseSensitive(from, to);
    cJSON_ArrayForEach(step, patch) print("step", step);
    print("from", from);
    print("to", to);
    return 0;
}
