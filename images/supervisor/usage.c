/* What running programs have used so far, as the kernel tells it. */
#include "supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_BYTES = 512 };

static uint64_t clock_ms(clockid_t clock) {
  struct timespec time;
  return clock_gettime(clock, &time) == 0 ? (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000 : 0;
}

uint64_t now_ms(void) { return clock_ms(CLOCK_MONOTONIC); }

/* The start of a file. One that is missing is empty. */
static char *read_head(const char *path, char text[TEXT_BYTES]) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t count = fd < 0 ? 0 : read(fd, text, TEXT_BYTES - 1);
  text[count < 0 ? 0 : count] = '\0';
  close_fd(&fd);
  return text;
}

static uint64_t number_after(const char *label, const char *path) {
  char text[TEXT_BYTES];
  const char *found = strstr(read_head(path, text), label);
  return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

/* How often the kernel has killed in this container for want of memory. Covers cgroups v2 and v1. */
uint64_t oom_kills(void) {
  return number_after("\noom_kill ", "/sys/fs/cgroup/memory.events") +
         number_after("\noom_kill ", "/sys/fs/cgroup/memory/memory.oom_control");
}

static void add_if_in_session(struct usage *usage, pid_t pid, pid_t leader) {
  char path[32], text[TEXT_BYTES];
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  const char *fields = strrchr(read_head(path, text), ')');
  int session;
  unsigned long own[2], reaped[2], pages;
  const char *format = ") %*s %*s %*s %d %*s %*s %*s %*s %*s %*s %*s %lu %lu %lu %lu %*s %*s %*s %*s %*s %*s %lu";
  if (!fields || sscanf(fields, format, &session, own, own + 1, reaped, reaped + 1, &pages) != 6) return;
  if (session != leader) return;
  usage->cpu_ms += (own[0] + own[1] + reaped[0] + reaped[1]) * 1000 / (uint64_t)sysconf(_SC_CLK_TCK);
  uint64_t memory_kb = pages * (uint64_t)getpagesize() / 1024;
  if (memory_kb > usage->memory_kb) usage->memory_kb = memory_kb;
}

/* As wait4 will count it in the end: the CPU time of a program and its children, and the memory of the largest. */
struct usage usage_of(pid_t leader) {
  struct usage usage = {0};
  DIR *processes = opendir("/proc");
  if (!processes) return usage;
  for (struct dirent *entry; (entry = readdir(processes));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 1) add_if_in_session(&usage, pid, leader);
  }
  closedir(processes);
  return usage;
}
