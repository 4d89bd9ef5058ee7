#include <cmark.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cmark_node *make(char kind, char *rest) {
    static const char KINDS[] = "QBNIKPHRT/\\CESLM";
    static const cmark_node_type TYPES[] = {
        CMARK_NODE_BLOCK_QUOTE, CMARK_NODE_LIST, CMARK_NODE_LIST, CMARK_NODE_ITEM, CMARK_NODE_CODE_BLOCK,
        CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING, CMARK_NODE_THEMATIC_BREAK, CMARK_NODE_TEXT, CMARK_NODE_SOFTBREAK,
        CMARK_NODE_LINEBREAK, CMARK_NODE_CODE, CMARK_NODE_EMPH, CMARK_NODE_STRONG, CMARK_NODE_LINK, CMARK_NODE_IMAGE};
    cmark_node *node = cmark_node_new(TYPES[strchr(KINDS, kind) - KINDS]);
    char *second = strchr(rest, '|');
    if (second) *second++ = '\0';
    if (kind == 'T' || kind == 'C') cmark_node_set_literal(node, rest);
    if (kind == 'H') cmark_node_set_heading_level(node, atoi(rest));
    if (kind == 'B' || kind == 'N') cmark_node_set_list_tight(node, rest[0] == 't');
    if (kind == 'N') {
        cmark_node_set_list_type(node, CMARK_ORDERED_LIST);
        cmark_node_set_list_delim(node, rest[1] == ')' ? CMARK_PAREN_DELIM : CMARK_PERIOD_DELIM);
        cmark_node_set_list_start(node, atoi(rest + 2));
    }
    if (kind == 'K') {
        cmark_node_set_fence_info(node, rest);
        cmark_node_set_literal(node, second);
    }
    if (kind == 'L' || kind == 'M') {
        cmark_node_set_url(node, rest);
        cmark_node_set_title(node, second);
    }
    return node;
}

int main(int argc, char **argv) {
    if (argc < 2) return 0;
    cmark_node *document = cmark_node_new(CMARK_NODE_DOCUMENT), *parent = document;
    for (int i = 2; i < argc; i++) {
        char kind = argv[i][0];
        if (kind == ')') {
            parent = cmark_node_parent(parent);
            continue;
        }
        cmark_node *node = make(kind, argv[i] + 1);
        if (!cmark_node_append_child(parent, node)) {
            printf("error: %s cannot hold %s\n", cmark_node_get_type_string(parent), cmark_node_get_type_string(node));
            return 0;
        }
        if (strchr("QBNIPHESLM", kind)) parent = node;
    }
    char *markdown = cmark_render_commonmark(document, CMARK_OPT_DEFAULT, atoi(argv[1]));
    fputs(markdown, stdout);
    free(markdown);
    cmark_node_free(document);
    return 0;
}
