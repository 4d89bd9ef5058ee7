#include <stdio.h>
#include <string.h>
#include <tommath.h>

/* Replaces a with the result of a binary operator. */
static mp_err apply(const char *op, mp_int *a, const mp_int *b) {
    if (!strcmp(op, "+")) return mp_add(a, b, a);
    if (!strcmp(op, "-")) return mp_sub(a, b, a);
    if (!strcmp(op, "*")) return mp_mul(a, b, a);
    if (!strcmp(op, "/")) return mp_div(a, b, a, NULL);
    if (!strcmp(op, "rem")) return mp_div(a, b, NULL, a);
    if (!strcmp(op, "mod")) return mp_mod(a, b, a);
    if (!strcmp(op, "gcd")) return mp_gcd(a, b, a);
    if (!strcmp(op, "pow")) return mp_expt_n(a, mp_get_i32(b), a);
    return MP_VAL;
}

int main(int argc, char **argv) {
    static char text[8192];
    mp_int stack[64];
    int depth = 0;
    for (int i = 1; i < argc && i <= 64; i++) {
        const char *token = argv[i];
        mp_err err = MP_VAL;
        if (strpbrk(token, "0123456789")) {
            if (mp_init(&stack[depth]))
                return 0;
            err = mp_read_radix(&stack[depth++], token, 10);
        } else if (!strcmp(token, "sqrt")) {
            if (depth)
                err = mp_sqrt(&stack[depth - 1], &stack[depth - 1]);
        } else if (!strcmp(token, "sqr")) {
            if (depth)
                err = mp_sqr(&stack[depth - 1], &stack[depth - 1]);
        } else if (depth >= 2) {
            depth--;
            err = apply(token, &stack[depth - 1], &stack[depth]);
            mp_clear(&stack[depth]);
        }
        if (err || mp_to_radix(&stack[depth - 1], text, sizeof text, NULL, 10)) {
            printf("error: token %d (%s)\n", i, token);
            break;
        }
        if (!strpbrk(token, "0123456789"))
            printf("%s -> %s\n", token, text);
    }
    while (depth)
        mp_clear(&stack[--depth]);
    return 0;
}
