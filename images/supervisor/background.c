/* Pauses or kills the processes that an agent left in the background, when they would block a request of the host. */
#include "supervisor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { FORK_RETRY_MS = 30000 };

static bool is_paused;

/* Signals every unprivileged process in one call, so that a fork bomb cannot outrun it. Root's are spared. */
static void signal_background(int signal) {
  /* Outside a container, kill(-1) would reach every process of the machine. */
  if (getpid() != 1) abort();
  if (setresuid(USER_ID, USER_ID, 0) != 0) die("setresuid");
  kill(-1, signal);
  if (setresuid(0, 0, 0) != 0) die("setresuid");
}

void background_pause(void) {
  signal_background(SIGSTOP);
  is_paused = true;
}

void background_resume_if_free(void) {
  if (!is_paused) return;
  for (const struct channel *channel = channels; channel; channel = channel->next) {
    if (channel->state == RUNNING && (channel->request.flags & PAUSES_OTHERS)) return;
  }
  signal_background(SIGCONT);
  is_paused = false;
}

/* Forks. If the container has no room for another process, the unprivileged ones are killed first. */
pid_t fork_making_room(void) {
  for (uint64_t deadline = now_ms() + FORK_RETRY_MS;; usleep(2000)) {
    pid_t pid = fork();
    if (pid >= 0 || (errno != EAGAIN && errno != ENOMEM) || now_ms() > deadline) return pid;
    signal_background(SIGKILL);
    processes_reap();
  }
}
