#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tre/tre.h>
#include <wchar.h>

static const char *subject;
static size_t at;
static int next(tre_char_t *c, unsigned *step, void *unused) {
    *c = (unsigned char)subject[at], *step = 1;
    return *c ? (at++, 0) : 1;
}
static void seek(size_t position, void *unused) { at = position; }
static int compare(size_t a, size_t b, size_t length, void *unused) { return strncmp(subject + a, subject + b, length); }
static wchar_t *widen(const char *text) {
    static wchar_t wide[4096];
    return mbstowcs(wide, text, 4096), wide;
}

int main(int argc, char **argv) { /* MODE FLAGS PATTERN (OPTIONS SUBJECT)... */
    const char *errors[] = {[REG_BADPAT] = "BADPAT", [REG_ECOLLATE] = "ECOLLATE", [REG_ECTYPE] = "ECTYPE", [REG_EESCAPE] = "EESCAPE",
                            [REG_ESUBREG] = "ESUBREG", [REG_EBRACK] = "EBRACK", [REG_EPAREN] = "EPAREN", [REG_EBRACE] = "EBRACE",
                            [REG_BADBR] = "BADBR", [REG_ERANGE] = "ERANGE", [REG_ESPACE] = "ESPACE", [REG_BADRPT] = "BADRPT",
                            [REG_BADMAX] = "BADMAX"};
#define IS(name) (!strcmp(argv[1], name))
#define FLAG(text, letter, value) (strchr(text, letter) ? value : 0)
    char *f = argv[2];
    int flags = FLAG(f, 'E', REG_EXTENDED) | FLAG(f, 'i', REG_ICASE) | FLAG(f, 'n', REG_NEWLINE) | FLAG(f, 's', REG_NOSUB) |
                FLAG(f, 'l', REG_LITERAL) | FLAG(f, 'r', REG_RIGHT_ASSOC) | FLAG(f, 'U', REG_UNGREEDY);
    if ((IS("utf8") || IS("wide")) && !setlocale(LC_ALL, "C.UTF-8")) return 1;
    regex_t re;
    int code = IS("wide") ? tre_regwcomp(&re, widen(argv[3]), flags) : tre_regcomp(&re, argv[3], flags);
    if (code) return printf("error %s\n", errors[code]), 0;
    printf("groups %zu backrefs %d approx %d\n", re.re_nsub, !!tre_have_backrefs(&re), !!tre_have_approx(&re));
    for (char **a = argv + 4; *a; a += 2) {
        subject = a[1], at = 0;
        if (IS("approx")) { /* OPTIONS is eight numbers, where -1 is no limit */
            regaparams_t p;
            regamatch_t match = {0};
            int *fields[] = {&p.cost_ins, &p.cost_del, &p.cost_subst, &p.max_cost, &p.max_ins, &p.max_del, &p.max_subst, &p.max_err};
            char *text = a[0];
            tre_regaparams_default(&p);
            for (int i = 0, n; i < 8; i++)
                if ((n = strtol(text, &text, 10)) >= 0) *fields[i] = n;
            tre_regaexec(&re, subject, &match, p, 0) ? puts("no match") : printf("cost %d\n", match.cost);
            continue;
        }
        regmatch_t m[32];
        size_t count = re.re_nsub + 1;
        int options = FLAG(a[0], 'b', REG_NOTBOL) | FLAG(a[0], 'e', REG_NOTEOL);
        code = IS("wide")     ? tre_regwexec(&re, widen(subject), count, m, options)
               : IS("source") ? tre_reguexec(&re, &(tre_str_source){next, seek, compare, NULL}, count, m, options)
               : IS("length") ? tre_regnexec(&re, subject, strcspn(subject, "|"), count, m, options)
                              : tre_regexec(&re, subject, count, m, options);
        printf(code ? "no match" : "match");
        for (size_t i = 0; i < count && !code && !(flags & REG_NOSUB); i++) printf(" (%d,%d)", m[i].rm_so, m[i].rm_eo);
        puts("");
    }
    tre_regfree(&re);
    return 0;
}
