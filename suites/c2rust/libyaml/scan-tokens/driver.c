#include <stdio.h>
#include <string.h>
#include <yaml.h>

static const char *const NAMES[] = {
    "", "STREAM-START", "STREAM-END", "VERSION-DIRECTIVE", "TAG-DIRECTIVE", "DOCUMENT-START", "DOCUMENT-END",
    "BLOCK-SEQUENCE-START", "BLOCK-MAPPING-START", "BLOCK-END", "FLOW-SEQUENCE-START", "FLOW-SEQUENCE-END",
    "FLOW-MAPPING-START", "FLOW-MAPPING-END", "BLOCK-ENTRY", "FLOW-ENTRY", "KEY", "VALUE", "ALIAS", "ANCHOR",
    "TAG", "SCALAR"};
static const char *const STYLES[] = {"", "plain", "single", "double", "literal", "folded"};

static void show(const yaml_char_t *text, size_t length) {
    printf(" \"");
    for (size_t i = 0; i < length; i++) {
        if (text[i] < 32 || text[i] > 126 || text[i] == '"' || text[i] == '\\') printf("\\x%02x", text[i]);
        else putchar(text[i]);
    }
    putchar('"');
}

static void show_string(const yaml_char_t *text) { show(text, strlen((const char *)text)); }

int main(void) {
    static yaml_token_t tokens[4096];
    size_t count = 0;
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, stdin);
    do {
        if (!yaml_parser_scan(&parser, &tokens[count])) {
            yaml_mark_t at = parser.context ? parser.context_mark : parser.problem_mark;
            printf("error: %zu:%zu %s\n", at.line, at.column, parser.problem);
            return 0;
        }
    } while (tokens[count++].type != YAML_STREAM_END_TOKEN && count < 4096);

    for (const yaml_token_t *t = tokens; t < tokens + count; t++) {
        printf("%zu:%zu-%zu:%zu %s", t->start_mark.line, t->start_mark.column, t->end_mark.line, t->end_mark.column,
               NAMES[t->type]);
        switch (t->type) {
        case YAML_VERSION_DIRECTIVE_TOKEN:
            printf(" %d.%d", t->data.version_directive.major, t->data.version_directive.minor);
            break;
        case YAML_TAG_DIRECTIVE_TOKEN:
            show_string(t->data.tag_directive.handle);
            show_string(t->data.tag_directive.prefix);
            break;
        case YAML_ALIAS_TOKEN: show_string(t->data.alias.value); break;
        case YAML_ANCHOR_TOKEN: show_string(t->data.anchor.value); break;
        case YAML_TAG_TOKEN:
            show_string(t->data.tag.handle);
            show_string(t->data.tag.suffix);
            break;
        case YAML_SCALAR_TOKEN:
            printf(" %s", STYLES[t->data.scalar.style]);
            show(t->data.scalar.value, t->data.scalar.length);
            break;
        default: break;
        }
        putchar('\n');
    }
    return 0;
}
