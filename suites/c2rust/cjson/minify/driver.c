#include <cjson/cJSON.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    static char text[8192];
    size_t before = fread(text, 1, sizeof text - 1, stdin);
    cJSON_Minify(text);
    printf("%s\n%zu -> %zu bytes\n", text, before, strlen(text));
    return 0;
}
