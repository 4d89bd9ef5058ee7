/* Starts restricted programs from a thread that has their seccomp filter already, since installing a filter costs more
 * than the rest of a start. As a thread of PID 1, it outlives the kill that ends each program. */
#include "supervisor.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/random.h>

int forbidden_calls_fd = -1;

/* The two threads take turns, so the fields need no lock. */
static struct {
  sem_t asked, done;
  struct start *start;
  pid_t pid;
  int error;
} job;

static void await(sem_t *turn) {
  while (sem_wait(turn) != 0) continue;
}

static int run_child(void *start) { become_program(start); }

static void *serve_starts(void *unused) {
  static _Alignas(16) char stack[64 << 10];
  uint64_t token = 0;
  if (getrandom(&token, sizeof token, 0) == sizeof token && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0) {
    forbidden_calls_fd = seccomp_restrict(token);
  }
  job.error = errno;
  for (sem_post(&job.done); forbidden_calls_fd >= 0; sem_post(&job.done)) {
    await(&job.asked);
    job.start->token = token;
    /* The child borrows our memory until its exec, which spares a copy. The token goes where a thread's id would. */
    job.pid = clone(run_child, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, job.start, token);
    job.error = errno;
  }
  return unused;
}

/* Returns once the child has become the program or has failed to. Gives -1 and sets errno if there is no child. */
pid_t launch_restricted(struct start *start) {
  static bool has_thread;
  if (!has_thread) {
    pthread_t thread;
    sem_init(&job.asked, 0, 0);
    sem_init(&job.done, 0, 0);
    if ((errno = pthread_create(&thread, NULL, serve_starts, NULL)) != 0) return -1;
    has_thread = true;
    await(&job.done);
  }
  job.pid = -1;
  if (forbidden_calls_fd >= 0) {
    job.start = start;
    sem_post(&job.asked);
    await(&job.done);
  }
  errno = job.error;
  return job.pid;
}
