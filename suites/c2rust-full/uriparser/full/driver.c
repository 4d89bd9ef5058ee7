#include <uriparser/Uri.h>
#include <uriparser/UriIp4.h>

static char out[16384];

static void check(int code) {
    if (code) printf("error %d\n", code), exit(0);
}
static void range(const char *label, UriTextRangeA r) {
    if (r.first) printf("%s <%.*s>\n", label, (int)(r.afterLast - r.first), r.first);
}
static void bytes(const char *label, const unsigned char *data, int count) {
    printf("%s", label);
    for (int i = 0; i < count; i++) printf(" %d", data[i]);
    puts("");
}
static UriUriA parse(const char *text) {
    UriUriA uri;
    check(uriParseSingleUriA(&uri, text, NULL));
    return uri;
}
static void show(UriUriA *uri) {
    range("scheme", uri->scheme), range("user", uri->userInfo), range("host", uri->hostText);
    if (uri->hostData.ip4) bytes("ip4", uri->hostData.ip4->data, 4);
    if (uri->hostData.ip6) bytes("ip6", uri->hostData.ip6->data, 16);
    range("future", uri->hostData.ipFuture), range("port", uri->portText);
    if (uri->absolutePath) puts("absolute");
    for (UriPathSegmentA *s = uri->pathHead; s; s = s->next) range("segment", s->text);
    range("query", uri->query), range("fragment", uri->fragment);
    int required;
    check(uriToStringCharsRequiredA(uri, &required));
    check(uriToStringA(out, uri, required + 1, NULL));
    printf("text %d <%s>\nmask %u\n", required, out, uriNormalizeSyntaxMaskRequiredA(uri));
    uriFreeUriMembersA(uri);
}

int main(int argc, char **argv) {
    const char *command = argv[1];
    char **a = argv + 2;
    UriUriA uri, other, result;
    UriQueryListA items[32], *list;
    int count;
#define IS(name) (!strcmp(command, name))
    if (IS("parse")) { /* URI */
        uri = parse(a[0]), show(&uri);
    } else if (IS("write")) { /* URI CAPACITY... */
        uri = parse(a[0]);
        while (*++a) {
            int code = uriToStringA(out, &uri, atoi(*a), &count);
            printf("%d %d <%s>\n", code, count, code ? "" : out);
        }
    } else if (IS("normalize")) { /* URI MASK... */
        uri = parse(a[0]);
        while (*++a) check(**a == 'o' ? uriMakeOwnerA(&uri) : uriNormalizeSyntaxExA(&uri, atoi(*a)));
        show(&uri);
    } else if (IS("resolve")) { /* REFERENCE BASE OPTIONS */
        uri = parse(a[0]), other = parse(a[1]);
        check(uriAddBaseUriExA(&result, &uri, &other, atoi(a[2]))), show(&result);
    } else if (IS("shorten")) { /* URI BASE DOMAIN_ROOT */
        uri = parse(a[0]), other = parse(a[1]);
        check(uriRemoveBaseUriA(&result, &uri, &other, atoi(a[2]))), show(&result);
    } else if (IS("equals")) { /* URI OTHER... */
        for (char **b = a + 1; *b; b++) {
            uri = parse(a[0]), other = parse(*b);
            printf("%d", uriEqualsUriA(&uri, &other));
            check(uriNormalizeSyntaxA(&uri)), check(uriNormalizeSyntaxA(&other));
            printf(" %d\n", uriEqualsUriA(&uri, &other));
        }
    } else if (IS("ip4")) { /* TEXT... */
        for (unsigned char data[4]; *a; a++)
            uriParseIpFourAddressA(data, *a, *a + strlen(*a)) ? (void)puts("no") : bytes("ip4", data, 4);
    } else if (IS("escape")) { /* TEXT SPACE_TO_PLUS NORMALIZE_BREAKS */
        count = uriEscapeA(a[0], out, atoi(a[1]), atoi(a[2])) - out;
        printf("%d <%s>\n", count, out);
    } else if (IS("unescape")) { /* TEXT PLUS_TO_SPACE BREAK_CONVERSION */
        count = uriUnescapeInPlaceExA(strcpy(out, a[0]), atoi(a[1]), atoi(a[2])) - out;
        bytes("bytes", (unsigned char *)out, count);
    } else if (IS("dissect")) { /* QUERY PLUS_TO_SPACE BREAK_CONVERSION */
        check(uriDissectQueryMallocExA(&list, &count, a[0], a[0] + strlen(a[0]), atoi(a[1]), atoi(a[2])));
        printf("%d items\n", count);
        for (UriQueryListA *i = list; i; i = i->next) printf(i->value ? "<%s> <%s>\n" : "<%s>\n", i->key, i->value);
        char *text;
        if (list) check(uriComposeQueryMallocA(&text, list)), puts(text), free(text);
        uriFreeQueryListA(list);
    } else if (IS("compose")) { /* SPACE_TO_PLUS NORMALIZE_BREAKS CAPACITY (KEY VALUE)..., where a VALUE of - is none */
        for (int i = 0; 6 + 2 * i < argc; i++) {
            char *value = a[4 + 2 * i];
            items[i] = (UriQueryListA){a[3 + 2 * i], strcmp(value, "-") ? value : NULL, NULL};
            if (i) items[i - 1].next = &items[i];
        }
        check(uriComposeQueryCharsRequiredExA(items, &count, atoi(a[0]), atoi(a[1])));
        printf("required %d\n", count);
        check(uriComposeQueryExA(out, items, atoi(a[2]), &count, atoi(a[0]), atoi(a[1])));
        printf("%d <%s>\n", count, out);
    } else { /* NAME or URI */
        if (IS("from-unix")) check(uriUnixFilenameToUriStringA(a[0], out));
        if (IS("from-windows")) check(uriWindowsFilenameToUriStringA(a[0], out));
        if (IS("to-unix")) check(uriUriStringToUnixFilenameA(a[0], out));
        if (IS("to-windows")) check(uriUriStringToWindowsFilenameA(a[0], out));
        printf("<%s>\n", out);
    }
    return 0;
}
