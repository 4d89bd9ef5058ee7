/* `launch USER CPU_MS WALL_MS MEMORY_KB [NAME=VALUE…] PROGRAM ARGS…` runs one case under the judge's filter. It need not be PID 1. */
#include "supervisor.h"

#include <grp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The exit codes, which test.sh reads. */
enum outcome { SUCCEEDED = 0, CRASHED = 10, TOO_SLOW = 11, TOO_LARGE = 12, FORBIDDEN = 13, BROKEN = 125 };

enum { WATCH_MS = 5 };

struct limits {
  long cpu_ms, wall_ms, memory_kb;
};

static bool limit(int resource, rlim_t value) { return setrlimit(resource, &(struct rlimit){value, value}) == 0; }

static long clock_ms(clockid_t clock) {
  struct timespec time;
  return clock_gettime(clock, &time) == 0 ? time.tv_sec * 1000 + time.tv_nsec / 1000000 : 0;
}

static long resident_kb(pid_t pid) {
  char path[32];
  long pages = 0;
  snprintf(path, sizeof path, "/proc/%d/statm", pid);
  FILE *file = fopen(path, "r");
  if (!file) return 0;
  if (fscanf(file, "%*d %ld", &pages) != 1) pages = 0;
  fclose(file);
  return pages * (getpagesize() / 1024);
}

/* Leaves the filter's descriptor in `listener`, or -1 if the program could not be started. */
static _Noreturn void become_port(uid_t user, char **argv, volatile int *listener) {
  char *environment[16] = {"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8", "TZ=UTC"};
  for (int count = 4; count < 15 && argv[0][0] != '/' && argv[1]; count++) environment[count] = *argv++;
  uint64_t token;
  struct stat stream;
  bool is_ready = true;
  /* Only a pipe's owner can open it again as /dev/stdin or /dev/stdout. */
  for (int fd = 0; fd < 3; fd++) {
    if (fstat(fd, &stream) == 0 && S_ISFIFO(stream.st_mode)) is_ready &= fchown(fd, user, user) == 0;
  }
  is_ready = is_ready && setsid() >= 0 && limit(RLIMIT_CORE, 0) && limit(RLIMIT_STACK, 8 << 20) &&
             limit(RLIMIT_NOFILE, 1024) && limit(RLIMIT_FSIZE, 64 << 20) && setgroups(0, NULL) == 0 &&
             setgid(user) == 0 && setuid(user) == 0 && chdir("/tmp") == 0 &&
             prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && getrandom(&token, sizeof token, 0) == sizeof token;
  if (is_ready && (*listener = seccomp_restrict(token)) >= 0) syscall(SYS_execve, argv[0], argv, environment, token);
  *listener = -1;
  _exit(BROKEN);
}

static enum outcome by_limits(struct limits limits, long cpu_ms, long wall_ms, long memory_kb) {
  if (memory_kb > limits.memory_kb) return TOO_LARGE;
  return cpu_ms > limits.cpu_ms || wall_ms > limits.wall_ms ? TOO_SLOW : SUCCEEDED;
}

static enum outcome watch(pid_t pid, int listener, struct limits limits) {
  long started_ms = clock_ms(CLOCK_MONOTONIC);
  enum outcome outcome = SUCCEEDED;
  struct rusage usage;
  int status = -1;
  while (wait4(pid, &status, outcome == SUCCEEDED ? WNOHANG : 0, &usage) == 0) {
    struct pollfd filter = {.fd = listener, .events = POLLIN};
    clockid_t clock;
    poll(&filter, 1, WATCH_MS);
    long cpu_ms = clock_getcpuclockid(pid, &clock) == 0 ? clock_ms(clock) : 0;
    outcome = by_limits(limits, cpu_ms, clock_ms(CLOCK_MONOTONIC) - started_ms, resident_kb(pid));
    if (filter.revents & POLLIN) outcome = FORBIDDEN;
    if (outcome != SUCCEEDED) kill(pid, SIGKILL);
  }
  if (outcome != SUCCEEDED) return outcome;
  if (status != 0) return CRASHED;
  long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
  return by_limits(limits, seconds * 1000 + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000, 0, usage.ru_maxrss);
}

int main(int argc, char **argv) {
  int *listener = mmap(NULL, sizeof *listener, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (argc < 6 || listener == MAP_FAILED) return BROKEN;
  *listener = -1;
  /* The two share their descriptors until the exec, and we wait for it: so the filter's descriptor is ours too. */
  pid_t pid = (pid_t)syscall(SYS_clone, CLONE_FILES | CLONE_VFORK | SIGCHLD, 0, 0, 0, 0);
  if (pid == 0) become_port((uid_t)atol(argv[1]), argv + 5, listener);
  if (*listener < 0) return BROKEN;
  return watch(pid, *listener, (struct limits){atol(argv[2]), atol(argv[3]), atol(argv[4])});
}
