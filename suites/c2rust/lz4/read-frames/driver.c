#include <lz4frame.h>
#include <stdio.h>

static int failed(size_t code) {
    if (LZ4F_isError(code))
        printf("error: %s\n", LZ4F_getErrorName(code));
    return LZ4F_isError(code);
}

int main(void) {
    static char input[8192], output[65536];
    size_t size = fread(input, 1, sizeof input, stdin), at = 0;
    LZ4F_dctx *context;
    if (failed(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)))
        return 0;
    while (at < size) {
        LZ4F_frameInfo_t info;
        size_t used = size - at, written = sizeof output;
        if (failed(LZ4F_getFrameInfo(context, &info, input + at, &used)))
            break;
        at += used;
        if (info.frameType == LZ4F_skippableFrame)
            puts("skippable frame");
        else
            printf("frame: block-size-id=%d independent=%d block-sums=%d content-sum=%d size=%llu dictionary=%u\n",
                   (int)info.blockSizeID, (int)info.blockMode, (int)info.blockChecksumFlag,
                   (int)info.contentChecksumFlag, info.contentSize, info.dictID);
        used = size - at;
        size_t wanted = LZ4F_decompress(context, output, &written, input + at, &used, NULL);
        if (failed(wanted))
            break;
        if (wanted) {
            puts("error: truncated");
            break;
        }
        at += used;
        printf("%zu bytes, next at %zu\n%.*s\n", written, at, (int)written, output);
    }
    LZ4F_freeDecompressionContext(context);
    return 0;
}
