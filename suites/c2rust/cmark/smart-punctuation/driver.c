#include <cmark.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        char *html = cmark_markdown_to_html(argv[i], strlen(argv[i]), CMARK_OPT_SMART);
        fputs(html, stdout);
        free(html);
    }
    return 0;
}
