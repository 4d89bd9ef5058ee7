#include <stdio.h>
#include <string.h>
#include <tommath.h>

static void show(const mp_int *n) {
    char text[1024];
    if (!mp_to_radix(n, text, sizeof text, NULL, 10))
        printf(" %s", text);
}

/* Runs one command on a, b and c, and prints its results. */
static mp_err run(const char *op, mp_int *a, mp_int *b, mp_int *c, mp_int *r) {
    mp_err err = MP_VAL;
    int answer = 0;
    if (!strcmp(op, "kronecker") || !strcmp(op, "strong")) {
        err = op[0] == 'k' ? mp_kronecker(a, b, &answer) : mp_prime_miller_rabin(a, b, &answer);
        mp_set_i32(r, answer);
    } else if (!strcmp(op, "powmod")) {
        err = mp_exptmod(a, b, c, r);
    } else if (!strcmp(op, "inverse")) {
        err = mp_invmod(a, b, r);
    } else if (!strcmp(op, "sqrtmod")) {
        err = mp_sqrtmod_prime(a, b, r);
    } else if (!strcmp(op, "next") || !strcmp(op, "next3")) {
        err = mp_prime_next_prime(a, -1, op[4] == '3');
        mp_exch(a, r);
    } else if (!strcmp(op, "bezout") && !(err = mp_exteuclid(a, b, a, b, r))) {
        show(a);
        show(b);
    }
    if (!err)
        show(r);
    return err;
}

int main(void) {
    char line[2048];
    mp_int n[3], r;
    if (mp_init_multi(&n[0], &n[1], &n[2], &r, NULL))
        return 0;
    while (fgets(line, sizeof line, stdin)) {
        const char *op = strtok(line, " \n"), *word;
        for (int i = 0; i < 3 && (word = strtok(NULL, " \n")); i++)
            if (mp_read_radix(&n[i], word, 10))
                return 0;
        printf("%s:", op);
        puts(run(op, &n[0], &n[1], &n[2], &r) ? " error" : "");
    }
    mp_clear_multi(&n[0], &n[1], &n[2], &r, NULL);
    return 0;
}
