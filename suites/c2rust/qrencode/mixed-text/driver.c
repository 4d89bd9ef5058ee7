#include <qrencode.h>
#include <stdio.h>
#include <string.h>

static void draw(const QRcode *code) {
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++)
            putchar(code->data[y * code->width + x] & 1 ? '#' : '.');
        putchar('\n');
    }
}

static QRecLevel level_of(const char *name) { return (QRecLevel)strcspn("LMQH", name); }

int main(int argc, char **argv) {
    static char text[256];
    if (argc != 4)
        return 0;
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    QRencodeMode hint = !strcmp(argv[2], "kanji") ? QR_MODE_KANJI : !strcmp(argv[2], "bytes") ? QR_MODE_8 : QR_MODE_NUL;
    QRcode *code = QRcode_encodeString(text, 0, level_of(argv[1]), hint, strcmp(argv[3], "upper") != 0);
    if (!code) {
        puts("error: cannot encode");
        return 0;
    }
    printf("version %d\n", code->version);
    draw(code);
    QRcode_free(code);
    return 0;
}
