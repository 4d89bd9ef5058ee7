/* What running programs have used so far, as the kernel tells it. */
#include "supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

uint64_t now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
}

/* Reads the start of a file. A missing file reads as empty. */
char *read_head(const char *path, char text[TEXT_BYTES]) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t count = fd < 0 ? 0 : read(fd, text, TEXT_BYTES - 1);
  text[count < 0 ? 0 : count] = '\0';
  close_fd(&fd);
  return text;
}

/* How often the kernel has killed in this container for want of memory. Covers cgroups v2 and v1. */
uint64_t oom_kills(void) {
  static const char label[] = "\noom_kill ";
  static int fd = -1;
  if (fd < 0) fd = open("/sys/fs/cgroup/memory.events", O_RDONLY | O_CLOEXEC);
  if (fd < 0) fd = open("/sys/fs/cgroup/memory/memory.oom_control", O_RDONLY | O_CLOEXEC);
  char text[TEXT_BYTES] = {0};
  const char *found = pread(fd, text, sizeof text - 1, 0) > 0 ? strstr(text, label) : NULL;
  return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

/* Visits a program's processes: those of its session or, if it runs alone, all in the container. */
void each_process(const struct channel *channel, void (*visit)(pid_t, const struct usage *, void *), void *context) {
  const char *format = ") %*s %*s %*s %d %*s %*s %*s %*s %*s %*s %*s %lu %lu %lu %lu %*s %*s %*s %*s %*s %*s %lu";
  DIR *processes = opendir("/proc");
  if (!processes) return;
  for (struct dirent *entry; (entry = readdir(processes));) {
    pid_t pid = atoi(entry->d_name), session;
    if (pid <= 1) continue;
    char path[32], text[TEXT_BYTES];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    const char *fields = strrchr(read_head(path, text), ')');
    unsigned long own[2], reaped[2], pages;
    if (!fields || sscanf(fields, format, &session, own, own + 1, reaped, reaped + 1, &pages) != 6) continue;
    /* A child that has not had a CPU yet has not made its session either. */
    if (session != channel->pid && pid != channel->pid && !(channel->request.flags & ALONE)) continue;
    uint64_t cpu_ms = (own[0] + own[1] + reaped[0] + reaped[1]) * 1000 / (uint64_t)sysconf(_SC_CLK_TCK);
    visit(pid, &(struct usage){cpu_ms, pages * (uint64_t)getpagesize() / 1024}, context);
  }
  closedir(processes);
}

static void add_usage(pid_t pid, const struct usage *usage, void *context) {
  (void)pid;
  struct usage *total = context;
  total->cpu_ms += usage->cpu_ms;
  if (usage->memory_kb > total->memory_kb) total->memory_kb = usage->memory_kb;
}

/* Counts as wait4 will in the end: the CPU time of a program and its children, and the memory of the largest. */
struct usage usage_of(const struct channel *channel) {
  struct usage total = {0};
  each_process(channel, add_usage, &total);
  return total;
}
