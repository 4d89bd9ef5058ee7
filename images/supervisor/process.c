/* Watches running programs, stops those that pass a limit, and records how each one ended. */
#include "supervisor.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static uint64_t clock_ms(clockid_t clock) {
  struct timespec time;
  return clock_gettime(clock, &time) == 0 ? (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000 : 0;
}

uint64_t now_ms(void) { return clock_ms(CLOCK_MONOTONIC); }

/* The number after the first `label` in a small file, or 0. */
static uint64_t number_after(const char *label, const char *path) {
  char text[512] = {0};
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return 0;
  const char *found = read(fd, text, sizeof text - 1) > 0 ? strstr(text, label) : NULL;
  close(fd);
  return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

static uint64_t resident_kb(pid_t pid) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/statm", pid);
  return number_after(" ", path) * (uint64_t)getpagesize() / 1024;
}

/* Whether the kernel has killed something for want of memory since the last call. Covers cgroups v2 and v1. */
static bool had_oom_kill(void) {
  static uint64_t seen;
  uint64_t before = seen;
  seen = number_after("\noom_kill ", "/sys/fs/cgroup/memory.events") +
         number_after("\noom_kill ", "/sys/fs/cgroup/memory/memory.oom_control");
  return seen > before;
}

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
  clockid_t clock;
  channel->checked_ms = now_ms();
  apply_limits(channel, clock_getcpuclockid(channel->pid, &clock) == 0 ? clock_ms(clock) : 0, resident_kb(channel->pid));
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

static void sweep(char **scratch_folders) {
  /* As any other process, this would reach far beyond the container. */
  if (getpid() != 1) abort();
  while (kill(-1, SIGKILL) == 0 && wait(NULL) > 0) continue;
  for (; *scratch_folders; scratch_folders++) wipe(*scratch_folders);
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
  if (status != 0 && had_oom_kill()) process_stop(channel, MEMORY);
  apply_limits(channel, report->cpu_ms, report->memory_kb);
  close_fd(&channel->input_fd);
  close_fd(&channel->jail_fd);
  bound(&channel->out);
  bound(&channel->err);
}

void processes_reap(char **scratch_folders) {
  int status;
  struct rusage usage;
  for (pid_t pid; (pid = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
    for (struct channel *channel = channels; channel; channel = channel->next) {
      if (channel->state != RUNNING || channel->pid != pid) continue;
      finish(channel, status, &usage);
      if (channel->request.flags & ALONE) sweep(scratch_folders);
    }
  }
}
