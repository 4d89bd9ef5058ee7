#include <cjson/cJSON.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static char text[8192];
    if (argc < 3) return 0;
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, !strcmp(argv[1], "whole"));
    if (!root) {
        printf("error: at byte %td\n", end - text);
        return 0;
    }
    char *printed = strcmp(argv[2], "pretty") ? cJSON_PrintUnformatted(root) : cJSON_Print(root);
    printf("%s\nstopped at byte %td\n", printed, end - text);
    cJSON_free(printed);
    cJSON_Delete(root);
    return 0;
}
