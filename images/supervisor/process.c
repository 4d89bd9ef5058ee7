/* Watches running programs, stops those that pass a limit, and records how each one ended. */
#include "supervisor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A sample of the wall clock reads two files for each thread, so it is taken less often than the other limits. */
enum { SAMPLE_MS = 30 };

/* A program is given up as starved once it has existed for this many times its wall limit, plus the grace. */
enum { STARVED_FACTOR = 20, STARVED_GRACE_MS = 60000 };

/* A security module can forbid the signal. No limit would hold then, so the supervisor ends the container. */
static bool kill_or_die(pid_t target) {
  if (kill(target, SIGKILL) == 0) return true;
  if (errno != ESRCH) die("cannot kill a program");
  return false;
}

void process_stop(struct channel *channel, enum stop_reason reason) {
  if (channel->report.stop_reason == NOT_STOPPED) channel->report.stop_reason = reason;
  if (channel->state == RUNNING) kill_or_die(-channel->pid);
}

static void apply_limits(struct channel *channel, uint64_t cpu_ms, uint64_t memory_kb) {
  const struct spawn_request *request = &channel->request;
  if (request->memory_kb && memory_kb > request->memory_kb) process_stop(channel, MEMORY);
  if (request->cpu_ms && cpu_ms > request->cpu_ms) process_stop(channel, CPU_TIME);
}

void process_check(struct channel *channel) {
  channel->checked_ms = now_ms();
  struct usage usage = usage_of(channel);
  apply_limits(channel, usage.cpu_ms, usage.memory_kb);
  uint64_t wall_ms = channel->request.wall_ms;
  if (!wall_ms || channel->checked_ms - channel->clock.sampled_ms < SAMPLE_MS) return;
  clock_sample(channel);
  if (clock_charged_ms(channel, usage.cpu_ms) > wall_ms) process_stop(channel, WALL_TIME);
  bool is_starved = channel->checked_ms - channel->started_ms > STARVED_FACTOR * wall_ms + STARVED_GRACE_MS;
  if (is_starved && !are_clocks_paused) process_stop(channel, STARVED);
}

/* A child that the program left behind may keep the pipe open, so read what is in it now and no more. */
static void limit_to_buffered(struct output *output) {
  int waiting = 0;
  if (output->fd >= 0) ioctl(output->fd, FIONREAD, &waiting);
  output->remaining = (uint64_t)waiting;
  if (waiting == 0) close_fd(&output->fd);
}

static void clean_up(void) {
  /* Outside a container, kill(-1) would reach every process of the machine. */
  if (getpid() != 1) abort();
  while (kill_or_die(-1) && wait(NULL) > 0) continue;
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
  limit_to_buffered(&channel->out);
  limit_to_buffered(&channel->err);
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
      if (channel->request.flags & ALONE) clean_up();
    }
  }
}
