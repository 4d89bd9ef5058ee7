#include <cbor.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static unsigned char in[70000], out[70000];
static cbor_item_t *r[8]; /* Registers. Each holds one reference. */
#define IS(name) (!strcmp(word, name))
#define NUMBER(name, T) static void on_##name(void *c, T v) { printf(#name " %" PRIu64, (uint64_t)v); }
#define REAL(name, T) static void on_##name(void *c, T v) { printf(#name " %f", v); }
#define TEXT(name) static void on_##name(void *c, cbor_data data, uint64_t size) { printf(#name), hex(data, size); }
#define MARK(name) static void on_##name(void *c) { printf(#name); }
#define ON(name) .name = on_##name
#define HEAD(name) if (IS(#name)) size = cbor_encode_##name(n, out, room);
#define BARE(name) if (IS(#name)) size = cbor_encode_##name(out, room);
#define BUILD(name) if (IS(#name)) made = cbor_build_##name(n);

static void hex(const unsigned char *data, size_t size) {
    printf(" %zu:", size);
    for (size_t i = 0; i < size; i++) printf("%02x", data[i]);
}
static size_t unhex(const char *text) {
    size_t size = 0;
    for (; *text; text += 2) sscanf((char[]){text[0], text[1], 0}, "%hhx", &in[size++]);
    return size;
}
NUMBER(uint8, uint8_t) NUMBER(uint16, uint16_t) NUMBER(uint32, uint32_t) NUMBER(uint64, uint64_t)
NUMBER(negint8, uint8_t) NUMBER(negint16, uint16_t) NUMBER(negint32, uint32_t) NUMBER(negint64, uint64_t)
NUMBER(array_start, uint64_t) NUMBER(map_start, uint64_t) NUMBER(tag, uint64_t) NUMBER(boolean, bool)
REAL(float2, float) REAL(float4, float) REAL(float8, double) TEXT(byte_string) TEXT(string) MARK(null) MARK(undefined)
MARK(byte_string_start) MARK(string_start) MARK(indef_array_start) MARK(indef_map_start) MARK(indef_break)
static const struct cbor_callbacks events = {
    ON(uint8), ON(uint16), ON(uint32), ON(uint64), ON(negint8), ON(negint16), ON(negint32), ON(negint64), ON(array_start),
    ON(map_start), ON(tag), ON(boolean), ON(float2), ON(float4), ON(float8), ON(byte_string), ON(string), ON(null), ON(undefined),
    ON(byte_string_start), ON(string_start), ON(indef_array_start), ON(indef_map_start), ON(indef_break)};

static void encode(const char *word, const char *text, size_t room) {
    uint64_t n = strtoull(text, NULL, 10);
    size_t size = 0;
    HEAD(uint8) HEAD(uint16) HEAD(uint32) HEAD(uint64) HEAD(uint) HEAD(negint8) HEAD(negint16) HEAD(negint32) HEAD(negint64)
    HEAD(negint) HEAD(bytestring_start) HEAD(string_start) HEAD(array_start) HEAD(map_start) HEAD(tag) HEAD(bool) HEAD(ctrl)
    BARE(indef_bytestring_start) BARE(indef_string_start) BARE(indef_array_start) BARE(indef_map_start) BARE(null) BARE(undef) BARE(break)
    if (IS("half")) size = cbor_encode_half(atof(text), out, room);
    if (IS("single")) size = cbor_encode_single(atof(text), out, room);
    if (IS("double")) size = cbor_encode_double(atof(text), out, room);
    printf("encoded"), hex(out, size), puts("");
}

int main(int argc, char **argv) { /* (COMMAND A X Y)..., where A is a register and X and Y often are */
    for (char **a = argv + 1; *a; a += 4) {
        char *word = a[0], *x = a[2];
        uint64_t n = strtoull(x, NULL, 10), m = strtoull(a[3], NULL, 10);
        cbor_item_t **slot = &r[atoi(a[1]) & 7], *item = *slot, *made = NULL;
        size_t size;
        if (IS("encode")) encode(a[1], x, m);
        if (IS("stream")) {
            struct cbor_decoder_result step = {.status = CBOR_DECODER_FINISHED};
            for (size_t at = 0, end = unhex(x); step.status == CBOR_DECODER_FINISHED; at += step.read) {
                step = cbor_stream_decode(in + at, end - at, &events, NULL);
                printf(" (status %d, read %zu, required %zu)\n", step.status, step.read, step.required);
            }
        }
        if (IS("load")) {
            struct cbor_load_result result = {0};
            if ((made = cbor_load(in, unhex(x), &result))) printf("read %zu\n", result.read);
            else printf("error %d at %zu\n", result.error.code, result.error.position), made = cbor_new_undef();
        }
        BUILD(uint8) BUILD(uint16) BUILD(uint32) BUILD(uint64) BUILD(negint8) BUILD(negint16) BUILD(negint32) BUILD(negint64)
        BUILD(bool) BUILD(ctrl)
        if (IS("float2")) made = cbor_build_float2(atof(x));
        if (IS("float4")) made = cbor_build_float4(atof(x));
        if (IS("float8")) made = cbor_build_float8(atof(x));
        if (IS("null")) made = cbor_new_null();
        if (IS("bytes")) made = *x == '_' ? cbor_new_indefinite_bytestring() : cbor_build_bytestring(in, unhex(x));
        if (IS("string")) made = *x == '_' ? cbor_new_indefinite_string() : cbor_build_string(x);
        if (IS("array")) made = *x == '_' ? cbor_new_indefinite_array() : cbor_new_definite_array(n);
        if (IS("map")) made = *x == '_' ? cbor_new_indefinite_map() : cbor_new_definite_map(n);
        if (IS("tag")) made = cbor_build_tag(m, r[n]);
        if (IS("copy")) made = cbor_copy(r[n]);
        if (IS("share")) made = cbor_incref(r[n]);
        if (IS("get")) made = cbor_isa_tag(r[n]) ? cbor_tag_item(r[n]) : cbor_array_get(r[n], m);
        if (made) *slot = made, item ? cbor_decref(&item) : (void)0;
        if (IS("push")) printf("%d\n", cbor_array_push(item, r[n]));
        if (IS("set")) printf("%d\n", cbor_array_set(item, m, r[n]));
        if (IS("replace")) printf("%d\n", cbor_array_replace(item, m, r[n]));
        if (IS("add")) printf("%d\n", cbor_map_add(item, (struct cbor_pair){r[n], r[m]}));
        if (IS("chunk")) printf("%d\n", cbor_isa_string(item) ? cbor_string_add_chunk(item, r[n]) : cbor_bytestring_add_chunk(item, r[n]));
        if (IS("flip")) cbor_is_bool(item) ? cbor_set_bool(item, !cbor_get_bool(item)) : cbor_isa_uint(item) ? cbor_mark_negint(item) : cbor_mark_uint(item);
        if (IS("describe")) cbor_describe(item, stdout);
        if (IS("facts")) {
            printf("type %d references %zu int %d float %d", cbor_typeof(item), cbor_refcount(item), cbor_is_int(item), cbor_is_float(item));
            if (cbor_isa_array(item)) printf(" room %zu", cbor_array_allocated(item));
            if (cbor_isa_map(item)) printf(" room %zu", cbor_map_allocated(item));
            puts("");
        }
        if (IS("write")) printf("needs %zu wrote", cbor_serialized_size(item)), hex(out, cbor_serialize(item, out, n)), puts("");
        if (IS("dump")) {
            unsigned char *buffer;
            cbor_serialize_alloc(item, &buffer, &size);
            printf("dump"), hex(buffer, size), puts(""), free(buffer);
        }
    }
    for (int i = 0; i < 8; i++)
        if (r[i]) cbor_decref(&r[i]);
    return 0;
}
