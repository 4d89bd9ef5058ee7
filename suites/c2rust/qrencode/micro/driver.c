#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void draw(const QRcode *code) {
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++)
            putchar(code->data[y * code->width + x] & 1 ? '#' : '.');
        putchar('\n');
    }
}

static QRecLevel level_of(const char *name) { return (QRecLevel)strcspn("LMQH", name); }

/* Appends the segments given as "n:…", "a:…" or "b:…"; returns 0 after reporting a bad one. */
static int append_segments(QRinput *input, int count, char **segments) {
    for (int i = 0; i < count; i++) {
        const char *text = segments[i] + 2;
        QRencodeMode mode = segments[i][0] == 'n' ? QR_MODE_NUM : segments[i][0] == 'a' ? QR_MODE_AN : QR_MODE_8;
        if (QRinput_append(input, mode, (int)strlen(text), (const unsigned char *)text)) {
            printf("error: bad segment %d\n", i + 1);
            return 0;
        }
    }
    return 1;
}

int main(int argc, char **argv) {
    if (argc < 4)
        return 0;
    QRinput *input = QRinput_newMQR(atoi(argv[1]), level_of(argv[2]));
    if (!input) {
        puts("error: no such symbol");
    } else if (append_segments(input, argc - 3, argv + 3)) {
        QRcode *code = QRcode_encodeInput(input);
        if (code)
            draw(code);
        else
            puts("error: does not fit");
        QRcode_free(code);
    }
    QRinput_free(input);
    return 0;
}
