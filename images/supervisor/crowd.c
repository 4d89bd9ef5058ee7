/* Keeps what unprivileged programs leave running from getting in the way of the host's requests. */
#include "supervisor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000 };

static bool is_paused;

/* One call reaches them all, so a fork bomb cannot outrun it. Root's programs are spared. */
static void signal_crowd(int signal) {
  /* As any other process, this would reach far beyond the container. */
  if (getpid() != 1) abort();
  if (setresuid(USER_ID, USER_ID, 0) != 0) die("setresuid");
  kill(-1, signal);
  if (setresuid(0, 0, 0) != 0) die("setresuid");
}

void crowd_pause(void) {
  signal_crowd(SIGSTOP);
  is_paused = true;
}

void crowd_resume_if_free(void) {
  if (!is_paused) return;
  for (const struct channel *channel = channels; channel; channel = channel->next) {
    if (channel->state == RUNNING && (channel->request.flags & PAUSES_OTHERS)) return;
  }
  signal_crowd(SIGCONT);
  is_paused = false;
}

/* Forks. If the container has no room for another process, the crowd is killed to make some. */
pid_t fork_through_crowd(void) {
  for (uint64_t deadline = now_ms() + PATIENCE_MS;; usleep(2000)) {
    pid_t pid = fork();
    if (pid >= 0 || (errno != EAGAIN && errno != ENOMEM) || now_ms() > deadline) return pid;
    signal_crowd(SIGKILL);
    processes_reap();
  }
}
