#include <popt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef union { int i; short h; long l; long long q; float f; double d; char *s; char **v; } Value;
static Value values[64];
static struct poptOption *owners[64];
static int count, takes_value[256];
static char **a;
#define IS(name) (!strcmp(word, name))
#define TYPE(o) ((o)->argInfo & POPT_ARG_MASK)

static char *or_null(char *s) { return *s ? s : NULL; }
static void item(const char *s) { s ? printf(" <%s>", s) : printf(" null"); }
static void items(const char *label, const char **list) {
    for (printf("%s", label); list && *list; list++) item(*list);
    puts("");
}
static int valued(const struct poptOption *o) { return TYPE(o) != POPT_ARG_NONE && TYPE(o) != POPT_ARG_VAL; }
static void callback(poptContext c, enum poptCallbackReason reason, const struct poptOption *o, const char *arg, const void *data) {
    printf("callback %d", reason), item(data);
    if (o) printf(" %d", o->val), item(o->longName), item(valued(o) ? arg : NULL);
    puts("");
}
/* Each entry is TYPE|FLAGS|LONG|SHORT|VAL|INITIAL|DESCRIPTION|ARG_DESCRIPTION, with FLAGS in hexadecimal. */
static struct poptOption *table(void) {
    struct poptOption *all = calloc(32, sizeof *all), *o = all;
    for (char *word, *f[8]; strcmp(word = *a++, "end"); o++) {
        if (IS("autohelp") || IS("autoalias")) {
            *o = (struct poptOption[]){POPT_AUTOHELP POPT_AUTOALIAS}[IS("autoalias")];
            continue;
        }
        for (int i = 0; i < 8; i++) f[i] = strsep(&word, "|");
        *o = (struct poptOption){or_null(f[2]), *f[3], atoi(f[0]) | strtoul(f[1], NULL, 16) << 20, NULL, atoi(f[4]), or_null(f[6]), or_null(f[7])};
        if (TYPE(o) == POPT_ARG_INCLUDE_TABLE) o->arg = table();
        else if (TYPE(o) == POPT_ARG_CALLBACK) o->arg = callback;
        else {
            Value *v = o->arg = &values[count];
            owners[count++] = o, takes_value[o->val & 255] |= valued(o);
            switch (TYPE(o)) {
            case POPT_ARG_STRING: v->s = or_null(f[5]); break;
            case POPT_ARG_FLOAT: v->f = atof(f[5]); break;
            case POPT_ARG_DOUBLE: v->d = atof(f[5]); break;
            case POPT_ARG_SHORT: v->h = atoi(f[5]); break;
            case POPT_ARG_LONG: v->l = atol(f[5]); break;
            case POPT_ARG_LONGLONG: v->q = atoll(f[5]); break;
            case POPT_ARG_NONE: case POPT_ARG_VAL: case POPT_ARG_INT: v->i = atoi(f[5]);
            }
        }
    }
    return all;
}
static void show(int type, Value v) {
    if (type == POPT_ARG_ARGV) return items("list", (const char **)v.v);
    printf("value");
    if (type == POPT_ARG_STRING) item(v.s);
    else if (type == POPT_ARG_FLOAT || type == POPT_ARG_DOUBLE) printf(" %.8f", type == POPT_ARG_FLOAT ? v.f : v.d);
    else printf(" %lld", type == POPT_ARG_SHORT ? v.h : type == POPT_ARG_LONG ? v.l : type == POPT_ARG_LONGLONG ? v.q : v.i);
    puts("");
}

int main(int argc, char **argv) { /* CONTEXT_FLAGS TABLE end COUNT WORD... (COMMAND X Y)... */
    a = argv + 2;
    struct poptOption *options = table();
    int length = atoi(*a++), n, code, trigger = -1;
    const char *line[128] = {0}, **words, **stuffing = NULL;
    for (int i = 0; i < length; i++) line[i] = *a++;
    poptContext c = poptGetContext("app", length, line, options, atoi(argv[1]) | POPT_CONTEXT_NO_EXEC);
    for (; *a; a += 3) {
        char *word = a[0], *x = a[1], *y = a[2], *text, path[] = "/tmp/popt-XXXXXX", *kept[129] = {0};
        if (IS("help")) poptPrintHelp(c, stdout, 0);
        if (IS("usage")) poptPrintUsage(c, stdout, 0);
        if (IS("other")) poptSetOtherOptionHelp(c, x);
        if (IS("reset")) poptResetContext(c);
        if (IS("stuff")) trigger = atoi(x), poptParseArgvString(y, &n, &stuffing);
        if (IS("split")) (code = poptParseArgvString(x, &n, &words)) ? (void)printf("error %d\n", code) : items("words", words);
        if (IS("flatten") && !poptConfigFileToString(fmemopen(x, strlen(x), "r"), &text, 0)) printf("<%s>\n", text);
        if (IS("alias") && !poptParseArgvString(y, &n, &words)) /* X is the short name or a space, and then the long name */
            poptAddAlias(c, (struct poptAlias){or_null(x + 1), *x == ' ' ? 0 : *x, n, words}, 0);
        if (IS("config")) {
            FILE *file = fdopen(mkstemp(path), "w");
            fputs(x, file), fclose(file), poptReadConfigFiles(c, path), unlink(path);
        }
        if (IS("stripped")) {
            memcpy(kept, line, sizeof line), kept[poptStrippedArgv(c, length, kept)] = NULL;
            items("stripped", (const char **)kept);
        }
        if (IS("parse")) {
            while ((code = poptGetNextOpt(c)) >= 0) {
                text = poptGetOptArg(c);
                printf("option %d", code), item(!code || takes_value[code] ? text : NULL), puts("");
                if (code == trigger) poptStuffArgs(c, stuffing), trigger = -1;
            }
            if (code < -1) printf("error %d", code), item(poptBadOption(c, POPT_BADOPTION_NOALIAS)), puts("");
            for (int i = 0; i < count; i++) show(TYPE(owners[i]), values[i]);
            printf("first"), item(poptPeekArg(c)), item(poptGetArg(c)), items(" rest", poptGetArgs(c));
        }
    }
    poptFreeContext(c);
    return 0;
}
