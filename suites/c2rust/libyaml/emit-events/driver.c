#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

int main(int argc, char **argv) {
    static const char STYLES[] = "psqlf"; /* plain, single-quoted, double-quoted, literal, folded */
    static unsigned char output[65536];
    size_t written = 0;
    yaml_char_t *anchor = NULL, *tag = NULL;
    yaml_emitter_t emitter;
    yaml_event_t e;
    if (argc < 4) return 0;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output_string(&emitter, output, sizeof output, &written);
    yaml_emitter_set_indent(&emitter, atoi(argv[1]));
    yaml_emitter_set_width(&emitter, atoi(argv[2]));
    yaml_emitter_set_unicode(&emitter, strchr(argv[3], 'u') != NULL);
    yaml_emitter_set_canonical(&emitter, strchr(argv[3], 'c') != NULL);

    yaml_stream_start_event_initialize(&e, YAML_UTF8_ENCODING);
    int ok = yaml_emitter_emit(&emitter, &e);
    for (int i = 4; ok && i < argc; i++) {
        char kind = argv[i][0];
        yaml_char_t *rest = (yaml_char_t *)argv[i] + 1;
        switch (kind) {
        case '&': anchor = rest; continue;
        case '!': tag = rest; continue;
        case 'D': case 'd': yaml_document_start_event_initialize(&e, NULL, NULL, NULL, kind == 'd'); break;
        case 'E': case 'e': yaml_document_end_event_initialize(&e, kind == 'e'); break;
        case '*': yaml_alias_event_initialize(&e, rest); break;
        case '[': case '(':
            yaml_sequence_start_event_initialize(&e, anchor, tag, !tag,
                                                 kind == '[' ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
            break;
        case '{': case '<':
            yaml_mapping_start_event_initialize(&e, anchor, tag, !tag,
                                                kind == '{' ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
            break;
        case ']': case ')': yaml_sequence_end_event_initialize(&e); break;
        case '}': case '>': yaml_mapping_end_event_initialize(&e); break;
        default:
            yaml_scalar_event_initialize(&e, anchor, tag, rest, -1, !tag, !tag,
                                         YAML_PLAIN_SCALAR_STYLE + (strchr(STYLES, kind) - STYLES));
        }
        anchor = tag = NULL;
        ok = yaml_emitter_emit(&emitter, &e);
    }
    yaml_stream_end_event_initialize(&e);
    if (ok && yaml_emitter_emit(&emitter, &e)) fwrite(output, 1, written, stdout);
    else printf("error: %s\n", emitter.problem);
    return 0;
}
