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
    QRinput *input = QRinput_new2(atoi(argv[1]), level_of(argv[2]));
    if (input && append_segments(input, argc - 3, argv + 3)) {
        QRinput_Struct *parts = QRinput_splitQRinputToStruct(input);
        QRcode_List *codes = parts ? QRcode_encodeInputStructured(parts) : NULL;
        if (!codes)
            puts("error: more than 16 symbols");
        int number = 0;
        for (const QRcode_List *entry = codes; entry; entry = entry->next) {
            printf("symbol %d of %d\n", ++number, QRcode_List_size(codes));
            draw(entry->code);
        }
        QRcode_List_free(codes);
        QRinput_Struct_free(parts);
    }
    QRinput_free(input);
    return 0;
}
