#include <stdio.h>
#include <yaml.h>

int main(void) {
    static const char *const ENCODINGS[] = {"", "UTF-8", "UTF-16LE", "UTF-16BE"};
    static unsigned char input[4096];
    size_t length = fread(input, 1, sizeof input, stdin);
    yaml_parser_t parser;
    yaml_token_t start, scalar;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, input, length);
    if (!yaml_parser_scan(&parser, &start) || !yaml_parser_scan(&parser, &scalar)) {
        printf("error: %s (offset %zu, value %d)\n", parser.problem, parser.problem_offset, parser.problem_value);
        return 0;
    }
    printf("encoding: %s\n", ENCODINGS[start.data.stream_start.encoding]);
    if (scalar.type == YAML_SCALAR_TOKEN)
        printf("characters: %zu\nbytes: %zu\ntext: %s\n", scalar.end_mark.column, scalar.data.scalar.length,
               (const char *)scalar.data.scalar.value);
    return 0;
}
