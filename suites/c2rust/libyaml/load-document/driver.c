#include <stdio.h>
#include <string.h>
#include <yaml.h>

static void show(const yaml_char_t *text, size_t length) {
    printf(" \"");
    for (size_t i = 0; i < length; i++) {
        if (text[i] < 32 || text[i] > 126 || text[i] == '"' || text[i] == '\\') printf("\\x%02x", text[i]);
        else putchar(text[i]);
    }
    putchar('"');
}

static void print_node(const yaml_node_t *node) {
    printf(" @%zu:%zu <%s>", node->start_mark.line, node->start_mark.column, (const char *)node->tag);
    if (node->type == YAML_SCALAR_NODE) {
        show(node->data.scalar.value, node->data.scalar.length);
    } else if (node->type == YAML_SEQUENCE_NODE) {
        printf(" sequence");
        for (yaml_node_item_t *i = node->data.sequence.items.start; i < node->data.sequence.items.top; i++)
            printf(" %d", *i);
    } else {
        printf(" mapping");
        for (yaml_node_pair_t *p = node->data.mapping.pairs.start; p < node->data.mapping.pairs.top; p++)
            printf(" %d=%d", p->key, p->value);
    }
    putchar('\n');
}

int main(void) {
    static unsigned char text[4096];
    size_t length = fread(text, 1, sizeof text, stdin);
    yaml_parser_t scanner, parser;
    yaml_token_t token;

    yaml_parser_initialize(&scanner);
    yaml_parser_set_input_string(&scanner, text, length);
    do {
        if (!yaml_parser_scan(&scanner, &token)) {
            puts("error: cannot scan");
            return 0;
        }
    } while (token.type != YAML_STREAM_END_TOKEN);

    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, text, length);
    for (;;) {
        yaml_document_t document;
        if (!yaml_parser_load(&parser, &document)) {
            printf("error: %zu:%zu %s\n", parser.problem_mark.line, parser.problem_mark.column, parser.problem);
            return 0;
        }
        if (!yaml_document_get_root_node(&document)) break;
        printf("document start=%s end=%s\n", document.start_implicit ? "implicit" : "explicit",
               document.end_implicit ? "implicit" : "explicit");
        const yaml_node_t *node;
        for (int id = 1; (node = yaml_document_get_node(&document, id)); id++) {
            printf("%d", id);
            print_node(node);
        }
        yaml_document_delete(&document);
    }
    puts("end");
    return 0;
}
