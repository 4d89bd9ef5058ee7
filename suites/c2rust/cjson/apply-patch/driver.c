#include <cjson/cJSON_Utils.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc < 3) return 0;
    cJSON *document = cJSON_Parse(argv[1]);
    cJSON *patch = cJSON_Parse(argv[2]);
    int status = cJSONUtils_ApplyPatchesCaseSensitive(document, patch);
    if (status) printf("error: status %d\n", status);
    char *printed = cJSON_PrintUnformatted(document);
    puts(printed);
    cJSON_free(printed);
    cJSON_Delete(patch);
    cJSON_Delete(document);
    return 0;
}
