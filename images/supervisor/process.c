/* Watches running programs, stops those that pass a limit, and records how each one ended. */
#include "supervisor.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void process_stop(struct channel *channel, enum stop_reason reason) {
  if (channel->report.stop_reason == NOT_STOPPED) channel->report.stop_reason = reason;
  if (channel->state == RUNNING) kill(-channel->pid, SIGKILL);
}

static void apply_limits(struct channel *channel, uint64_t cpu_ms, uint64_t memory_kb) {
  const struct spawn_request *request = &channel->request;
  if (request->memory_kb && memory_kb > request->memory_kb) process_stop(channel, MEMORY);
  if (request->cpu_ms && cpu_ms > request->cpu_ms) process_stop(channel, CPU_TIME);
}

void process_check(struct channel *channel) {
  channel->checked_ms = now_ms();
  if (channel->request.cpu_ms || channel->request.memory_kb) {
    struct usage usage = usage_of(channel->pid);
    apply_limits(channel, usage.cpu_ms, usage.memory_kb);
  }
  uint32_t wall_ms = channel->request.wall_ms;
  if (wall_ms && channel->checked_ms - channel->started_ms > wall_ms) process_stop(channel, WALL_TIME);
}

/* A child that the program left behind may keep the pipe open, so read what is in it now and no more. */
static void bound(struct outlet *outlet) {
  int waiting = 0;
  if (outlet->fd >= 0) ioctl(outlet->fd, FIONREAD, &waiting);
  outlet->remaining = (uint64_t)waiting;
  if (waiting == 0) close_fd(&outlet->fd);
}

static void sweep(void) {
  /* As any other process, this would reach far beyond the container. */
  if (getpid() != 1) abort();
  while (kill(-1, SIGKILL) == 0 && wait(NULL) > 0) continue;
  wipe_scratch();
}

static void finish(struct channel *channel, int status, const struct rusage *usage) {
  struct exit_report *report = &channel->report;
  channel->state = DRAINING;
  report->code = WIFEXITED(status) ? (uint32_t)WEXITSTATUS(status) : 0;
  report->signal = WIFSIGNALED(status) ? (uint32_t)WTERMSIG(status) : 0;
  report->cpu_ms = (uint32_t)((usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
                              (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000);
  report->wall_ms = (uint32_t)(now_ms() - channel->started_ms);
  report->memory_kb = (uint32_t)usage->ru_maxrss;
  if (status != 0 && oom_kills() > channel->earlier_oom_kills) process_stop(channel, MEMORY);
  apply_limits(channel, report->cpu_ms, report->memory_kb);
  close_fd(&channel->input_fd);
  close_fd(&channel->jail_fd);
  bound(&channel->out);
  bound(&channel->err);
}

void processes_reap(void) {
  int status;
  struct rusage usage;
  for (pid_t pid; (pid = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
    /* A program that asked to be traced by us reports its stops too. */
    if (WIFSTOPPED(status)) continue;
    for (struct channel *channel = channels; channel; channel = channel->next) {
      if (channel->state != RUNNING || channel->pid != pid) continue;
      finish(channel, status, &usage);
      if (channel->request.flags & ALONE) sweep();
    }
  }
}
