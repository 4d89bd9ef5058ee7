#include <stdio.h>
#include <stdlib.h>
#include <tommath.h>

static void show(const char *label, mp_err err, const mp_int *n) {
    char text[1024];
    if (!err && !mp_to_radix(n, text, sizeof text, NULL, 16))
        printf("%s %s\n", label, text);
}

int main(int argc, char **argv) {
    mp_int a, b, r;
    if (argc != 6 || mp_init_multi(&a, &b, &r, NULL) || mp_read_radix(&a, argv[1], 16) || mp_read_radix(&b, argv[2], 16))
        return 0;
    int shift = atoi(argv[3]);
    show("and", mp_and(&a, &b, &r), &r);
    show("or", mp_or(&a, &b, &r), &r);
    show("xor", mp_xor(&a, &b, &r), &r);
    show("not", mp_complement(&a, &r), &r);
    show("shl", mp_mul_2d(&a, shift, &r), &r);
    show("shr", mp_signed_rsh(&a, shift, &r), &r);
    show("div", mp_div_2d(&a, shift, &r, NULL), &r);
    show("low", mp_mod_2d(&a, shift, &r), &r);
    printf("zeros %d\ni32 %d\n", mp_cnt_lsb(&a), (int)mp_get_i32(&a));

    unsigned char words[8 * 16];
    size_t size = strtoul(argv[4], NULL, 10), nails = strtoul(argv[5], NULL, 10), count;
    if (mp_pack(words, 16, &count, MP_LSB_FIRST, size, MP_BIG_ENDIAN, nails, &a)) {
        puts("error: more than 16 words");
    } else {
        printf("words");
        for (size_t i = 0; i < count * size; i++)
            printf("%s%02x", i % size ? "" : " ", words[i]);
        putchar('\n');
    }
    mp_clear_multi(&a, &b, &r, NULL);
    return 0;
}
