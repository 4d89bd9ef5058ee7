/* Turns on the mutants that PORTJUDGE_MUTANTS lists, and prints the marks of all mutants to stderr at exit. */
#include <stdio.h>
#include <stdlib.h>

enum { MOST_MUTANTS = 1 << 16 };

static char active[MOST_MUTANTS], marks[MOST_MUTANTS];
static int count;

__attribute__((constructor(101))) static void read_active(void) {
    char *list = getenv("PORTJUDGE_MUTANTS");
    while (list && *list) active[strtoul(list, &list, 10) % MOST_MUTANTS] = 1;
}

__attribute__((destructor(101))) static void print_marks(void) {
    for (int mutant = 0; mutant < count; mutant++) marks[mutant] += '0';
    fprintf(stderr, "\nportjudge-marks:%.*s\n", count, marks);
}

int portjudge_mark(int mutant, int differs) {
    if (mutant >= count) count = mutant + 1;
    if (marks[mutant] != 2) marks[mutant] = differs ? 2 : 1;
    return differs && active[mutant];
}

int portjudge_force(int mutant, int value, int forced) {
    return portjudge_mark(mutant, value != forced) ? forced : value;
}
