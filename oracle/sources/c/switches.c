/* Takes the place of the driver's main, and runs that main in a fork for each input with some mutants on. A fork costs a
 * fraction of a new process. mutator.ts writes the requests on stdin, and each gets one JSON line on stdout. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sha256.h"

enum { MOST_MUTANTS = 1 << 16 };

struct marks {
    int count;
    char digits[MOST_MUTANTS];
};

struct input {
    long cpu_micros;
    char expected[65];
    int argument_count;
    size_t argument_bytes, stdin_bytes;
    /* The arguments, each ended by a NUL, and then the stdin. */
    char *bytes;
};

static char active[MOST_MUTANTS];
/* Initialisers mark these before main. After that the marks lie in memory that the forks share with us. */
static struct marks marks_at_start, *marks = &marks_at_start;
static FILE *requests, *answers;
static unsigned wall_seconds;
static struct rlimit output_limit, memory_limit;

int __real_main(int argc, char **argv, char **environment);

int portjudge_mark(int mutant, int differs) {
    if (mutant >= marks->count) marks->count = mutant + 1;
    if (marks->digits[mutant] != 2) marks->digits[mutant] = differs ? 2 : 1;
    return differs && active[mutant];
}

int portjudge_force(int mutant, int value, int forced) {
    return portjudge_mark(mutant, value != forced) ? forced : value;
}

static void require(int condition, const char *what) {
    if (condition) return;
    perror(what);
    _exit(1);
}

static int read_number(void) {
    int number;
    require(fscanf(requests, "%d", &number) == 1, "reading a job");
    return number;
}

static struct input read_input(void) {
    struct input in;
    require(fscanf(requests, "%ld %64s %d %zu %zu", &in.cpu_micros, in.expected, &in.argument_count, &in.argument_bytes,
                   &in.stdin_bytes) == 5 && fgetc(requests) == '\n', "reading an input");
    size_t size = in.argument_bytes + in.stdin_bytes;
    in.bytes = malloc(size + 1);
    require(in.bytes && fread(in.bytes, 1, size, requests) == size, "reading an input's bytes");
    return in;
}

/* A mutant can overwrite the count, so it is not trusted. */
static void print_marks(void) {
    fputc('"', answers);
    for (int mutant = 0; mutant < marks->count && mutant < MOST_MUTANTS; mutant++)
        fputc('0' + (marks->digits[mutant] & 3), answers);
    fputc('"', answers);
}

static void become_driver(const struct input *in, char *program, int source, int sink) {
    char **argv = calloc((size_t)in->argument_count + 2, sizeof *argv), *next = in->bytes;
    argv[0] = program;
    for (int at = 1; at <= in->argument_count; at++, next += strlen(next) + 1) argv[at] = next;
    int nowhere = open("/dev/null", O_RDWR);
    /* The fork has copies of our two streams, which it flushes at its exit. */
    dup2(nowhere, fileno(requests));
    dup2(nowhere, fileno(answers));
    dup2(nowhere, STDERR_FILENO);
    dup2(source, STDIN_FILENO);
    dup2(sink, STDOUT_FILENO);
    setsid();
    setrlimit(RLIMIT_FSIZE, &output_limit);
#ifndef __SANITIZE_ADDRESS__ /* The sanitizer reserves terabytes. */
    setrlimit(RLIMIT_DATA, &memory_limit);
#endif
    struct itimerval cpu = {.it_value = {in->cpu_micros / 1000000, in->cpu_micros % 1000000}};
    setitimer(ITIMER_PROF, &cpu, NULL);
    alarm(wall_seconds);
    exit(__real_main(in->argument_count + 1, argv, environ));
}

static int remove_below(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind;
    if (place->level > 0) remove(path);
    return 0;
}

/* Answers with one run, and tells whether it printed what was expected. */
static int run(const struct input *in, char *program, int wants_marks) {
    int source = memfd_create("stdin", 0), sink = memfd_create("stdout", 0), status;
    require(pwrite(source, in->bytes + in->argument_bytes, in->stdin_bytes, 0) == (ssize_t)in->stdin_bytes, "stdin");
    if (wants_marks) memset(marks, 0, sizeof *marks);
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) become_driver(in, program, source, sink);
    struct rusage usage;
    wait4(child, &status, 0, &usage);
    kill(-child, SIGKILL);
    nftw("/tmp", remove_below, 16, FTW_DEPTH | FTW_PHYS);

    char digest[65] = "";
    if (status == 0) sha256_of_file(sink, digest);
    close(source);
    close(sink);
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    fprintf(answers, status == 0 ? "{\"digest\":\"%s\"" : "{\"digest\":null%s", digest);
    fprintf(answers, ",\"cpuSeconds\":%f,\"marks\":", seconds);
    if (!wants_marks) marks->count = 0;
    print_marks();
    fputc('}', answers);
    return strcmp(digest, in->expected) == 0;
}

static void run_job(char *program) {
    int on_count = read_number();
    memset(active, 0, sizeof active);
    for (int at = 0; at < on_count; at++) active[read_number() % MOST_MUTANTS] = 1;
    int ends_at_difference = read_number(), input_count = read_number(), goes_on = 1;
    for (int at = 0; at < input_count; at++) {
        struct input in = read_input();
        if (goes_on && at > 0) fputc(',', answers);
        if (goes_on) goes_on = run(&in, program, on_count == 0) || !ends_at_difference;
        free(in.bytes);
    }
}

int __wrap_main(int argc, char **argv) {
    require(argc == 4, "expected the limits on wall time, output and memory");
    wall_seconds = (unsigned)atol(argv[1]);
    output_limit.rlim_cur = output_limit.rlim_max = strtoul(argv[2], NULL, 10);
    memory_limit.rlim_cur = memory_limit.rlim_max = strtoul(argv[3], NULL, 10);
    requests = fdopen(dup(STDIN_FILENO), "r");
    answers = fdopen(dup(STDOUT_FILENO), "w");
    print_marks();
    marks = mmap(NULL, sizeof *marks, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(marks != MAP_FAILED, "mmap");
    for (int job_count;;) {
        fputc('\n', answers);
        fflush(answers);
        if (fscanf(requests, "%d", &job_count) != 1) _exit(0);
        fputc('[', answers);
        for (int job = 0; job < job_count; job++) {
            fputs(job == 0 ? "[" : ",[", answers);
            run_job(argv[0]);
            fputc(']', answers);
        }
        fputc(']', answers);
    }
}
