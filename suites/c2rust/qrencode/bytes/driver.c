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

int main(int argc, char **argv) {
    unsigned char data[256];
    if (argc != 3)
        return 0;
    int size = (int)fread(data, 1, sizeof data, stdin);
    QRcode *code = QRcode_encodeData(size, data, atoi(argv[2]), level_of(argv[1]));
    if (!code) {
        puts("error: cannot encode");
        return 0;
    }
    printf("version %d\n", code->version);
    draw(code);
    QRcode_free(code);
    return 0;
}
