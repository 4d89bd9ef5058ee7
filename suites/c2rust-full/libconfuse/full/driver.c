#include <confuse.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char **a, folder[] = "/tmp/confuse-XXXXXX", *files[32];
static int file_count;
#define IS(name) (!strcmp(word, name))
#define TYPED(I, F, B, S) (o->type == CFGT_INT ? I : o->type == CFGT_FLOAT ? F : o->type == CFGT_BOOL ? B : S)

static int flags(const char *letters) {
    int bits[] = {CFGF_MULTI, CFGF_LIST, CFGF_TITLE, CFGF_NODEFAULT, CFGF_NO_TITLE_DUPES, CFGF_DEPRECATED, CFGF_DROP,
                  CFGF_KEYSTRVAL, CFGF_NOCASE, CFGF_IGNORE_UNKNOWN, CFGF_COMMENTS}, all = 0;
    for (int i = 0; i < 11; i++) all |= strchr(letters, "mltnudxkiga"[i]) ? bits[i] : 0;
    return all;
}
static void quiet(cfg_t *cfg, const char *format, va_list rest) {}
static int call(cfg_t *cfg, cfg_opt_t *o, int count, const char **words) {
    printf("call %s in %s", cfg_opt_name(o), cfg_name(cfg));
    for (int i = 0; i < count; i++) printf(" <%s>", words[i]);
    return puts(""), count > 3;
}
static int convert(cfg_t *cfg, cfg_opt_t *o, const char *text, void *result) {
    static char marked[1024];
    if (!strcmp(text, "bad")) return 1;
    if (o->type == CFGT_INT) *(long *)result = strlen(text);
    if (o->type == CFGT_FLOAT) *(double *)result = strlen(text) / 4.0;
    if (o->type == CFGT_BOOL) *(int *)result = strlen(text) % 2;
    if (o->type == CFGT_STR) snprintf(marked, sizeof marked, "[%s]", text), *(char **)result = marked;
    if (o->type == CFGT_PTR) *(char **)result = strdup(text);
    return 0;
}
static int validate(cfg_t *cfg, cfg_opt_t *o) { return printf("validate %s %u\n", o->name, cfg_opt_size(o)), cfg_opt_size(o) > 4; }
static int guard(cfg_t *cfg, cfg_opt_t *o, void *v) { return TYPED(*(long *)v < 0, *(double *)v < 0, 0, !*(char *)v); }
static int hide(cfg_t *cfg, cfg_opt_t *o) { return o->name[0] < 'm'; }
static void mask(cfg_opt_t *o, unsigned index, FILE *out) { fprintf(out, "%s#%u", o->name, index); }

static cfg_opt_t *schema(int inherited) { /* (TYPE NAME FLAGS DEFAULT)... end, with a schema after each sec */
    cfg_opt_t *all = calloc(32, sizeof *all);
    for (cfg_opt_t *o = all; strcmp(*a++, "end"); o++) {
        char *word = a[-1], *value = a[2];
        o->type = IS("int") ? CFGT_INT : IS("float") ? CFGT_FLOAT : IS("bool") ? CFGT_BOOL : IS("str") ? CFGT_STR
                : IS("ptr") ? CFGT_PTR : IS("sec") ? CFGT_SEC : CFGT_FUNC;
        o->name = a[0], o->flags = flags(a[1]) | inherited, o->func = IS("include") ? cfg_include : call;
        if (strchr(a[1], 'c') || IS("ptr")) o->parsecb = convert, o->freecb = free;
        if (o->flags & CFGF_LIST) o->def.parsed = value;
        else o->def = (cfg_defvalue_t){atol(value), atof(value), atoi(value) != 0, *value ? value : NULL, NULL};
        a += 3;
        if (IS("sec")) o->subopts = schema(inherited);
    }
    return all;
}
static void get(cfg_t *cfg, cfg_opt_t *o, const char *path) {
    printf("%s has %u", cfg_opt_name(o), cfg_size(cfg, path));
    for (unsigned i = 0; i <= cfg_size(cfg, path); i++) { /* one past the end too */
        const char *text = o->type == CFGT_PTR ? cfg_getnptr(cfg, path, i)
                         : o->type == CFGT_SEC ? cfg_title(cfg_getnsec(cfg, path, i)) : cfg_getnstr(cfg, path, i);
        TYPED(printf(" %ld", cfg_getnint(cfg, path, i)), printf(" %.3f", cfg_getnfloat(cfg, path, i)),
              printf(" %d", cfg_getnbool(cfg, path, i)), text ? printf(" <%s>", text) : printf(" null"));
    }
    cfg_getcomment(cfg, path) ? printf(" comment <%s>\n", cfg_getcomment(cfg, path)) : puts("");
}
static int show(cfg_t *section, int indent) { return section ? cfg_print_indent(section, stdout, indent) : puts("none"); }

int main(int argc, char **argv) { /* FLAGS SCHEMA (COMMAND P X Y)... */
    a = argv + 2;
    cfg_t *cfg = cfg_init(schema(flags(argv[1]) & CFGF_NOCASE), flags(argv[1]));
    cfg_set_error_function(cfg, quiet);
    for (int failed = 0; *a && !failed; a += 4) {
        char *word = a[0], *p = a[1], *x = a[2], *y = a[3];
        cfg_opt_t *o;
        errno = 0;
        if (IS("parse") || IS("load")) {
            if ((failed = IS("parse") ? cfg_parse_buf(cfg, p) : cfg_parse(cfg, p))) printf("error %d\n", failed);
        } else if (IS("file")) {
            if (!file_count && (!mkdtemp(folder) || chdir(folder) || mkdir("a", 0700) || mkdir("b", 0700))) return 1;
            FILE *file = fopen(files[file_count++] = p, "w");
            fputs(x, file), fclose(file);
        } else if (IS("env")) setenv(p, x, 1);
        else if (IS("search")) cfg_add_searchpath(cfg, p);
        else if (IS("validate")) cfg_set_validate_func(cfg, p, validate);
        else if (IS("guard")) cfg_set_validate_func2(cfg, p, guard);
        else if (IS("hide")) cfg_set_print_filter_func(*p ? cfg_getsec(cfg, p) : cfg, hide);
        else if (IS("print")) show(*p ? cfg_getsec(cfg, p) : cfg, atoi(x));
        else if (IS("remove")) printf("%d\n", cfg_rmsec(cfg, p));
        else if (!(o = cfg_getopt(cfg, p))) puts("no option");
        else if (IS("get")) get(cfg, o, p);
        else if (IS("option")) cfg_opt_print_indent(o, stdout, atoi(x));
        else if (IS("mask")) cfg_set_print_func(cfg, p, mask);
        else if (IS("comment")) cfg_setcomment(cfg, p, x);
        else if (IS("titled")) show(cfg_gettsec(cfg, p, x), 0);
        else if (IS("add")) show(cfg_addtsec(cfg, p, x), 0);
        else if (IS("remove-at")) printf("%d\n", cfg_rmnsec(cfg, p, atoi(x)));
        else if (IS("remove-titled")) printf("%d\n", cfg_rmtsec(cfg, p, x));
        else if (IS("multi")) printf("%d\n", cfg_setmulti(cfg, p, *y ? 2 : 1, a + 2));
        else if (IS("set"))
            printf("%d\n", TYPED(cfg_setnint(cfg, p, atol(x), atoi(y)), cfg_setnfloat(cfg, p, atof(x), atoi(y)),
                                 cfg_setnbool(cfg, p, atoi(x), atoi(y)), cfg_setnstr(cfg, p, x, atoi(y))));
        else { /* setlist or addlist, of two values */
            int (*list)(cfg_t *, const char *, unsigned, ...) = IS("setlist") ? cfg_setlist : cfg_addlist;
            printf("%d\n", TYPED(list(cfg, p, 2, atoi(x), atoi(y)), list(cfg, p, 2, atof(x), atof(y)),
                                 list(cfg, p, 2, atoi(x), atoi(y)), list(cfg, p, 2, x, y)));
        }
    }
    cfg_free(cfg);
    for (int i = 0; i < file_count; i++) remove(files[i]);
    if (file_count) rmdir("a"), rmdir("b"), rmdir(folder);
    return 0;
}
