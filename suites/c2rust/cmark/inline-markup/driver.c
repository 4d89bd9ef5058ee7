#include <cmark.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    static char text[8192];
    size_t length = fread(text, 1, sizeof text, stdin);
    char *html = cmark_markdown_to_html(text, length, CMARK_OPT_DEFAULT);
    fputs(html, stdout);
    free(html);
    return 0;
}
