#define STB_C_LEXER_IMPLEMENTATION
#include <stb/stb_c_lexer.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    static char text[4096], storage[64];
    size_t length = fread(text, 1, 2048, stdin);
    stb_lexer lexer;
    stb_c_lexer_init(&lexer, text, text + length, storage, 32);
    while (stb_c_lexer_get_token(&lexer)) {
        stb_lex_location at;
        stb_c_lexer_get_location(&lexer, lexer.where_firstchar, &at);
        printf("%d:%d ", at.line_number, at.line_offset);
        if (lexer.token == CLEX_parse_error) {
            puts("error");
            break;
        }
        unsigned long long bits;
        switch (lexer.token) {
        case CLEX_id: printf("name %s\n", lexer.string); break;
        case CLEX_intlit: printf("integer %ld\n", lexer.int_number); break;
        case CLEX_charlit: printf("character %ld\n", lexer.int_number); break;
        case CLEX_floatlit:
            memcpy(&bits, &lexer.real_number, sizeof bits);
            printf("float %016llx\n", bits);
            break;
        case CLEX_dqstring:
            printf("string");
            for (int i = 0; i < lexer.string_len; i++) printf(" %02x", (unsigned char)lexer.string[i]);
            putchar('\n');
            break;
        default: printf("symbol %ld\n", lexer.token);
        }
    }
    return 0;
}
