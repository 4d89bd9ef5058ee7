/* Keeps a program's wall clock. Time in which the program was ready to run and had no CPU is left out, so that the
 * load on the machine cannot cause a time-out. */
#include "supervisor.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool are_clocks_paused;

enum { NS_PER_MS = 1000000, MAX_THREADS = 1024 };

/* One thread's totals, from /proc/PID/task/TID/schedstat. */
struct thread {
  pid_t id;
  bool is_runnable;
  uint64_t ran_ns, waited_ns;
};

struct threads {
  struct thread list[MAX_THREADS];
  size_t count;
};

static void add_threads(pid_t pid, const struct usage *usage, void *context) {
  (void)usage;
  struct threads *threads = context;
  char path[64], text[TEXT_BYTES];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *folder = opendir(path);
  if (!folder) return;
  for (struct dirent *entry; threads->count < MAX_THREADS && (entry = readdir(folder));) {
    struct thread thread = {.id = atoi(entry->d_name)};
    if (thread.id == 0) continue;
    snprintf(path, sizeof path, "/proc/%d/task/%d/stat", pid, thread.id);
    const char *fields = strrchr(read_head(path, text), ')');
    if (!fields) continue;
    thread.is_runnable = strncmp(fields, ") R", 3) == 0;
    /* A kernel without this file leaves both totals at 0, so a runnable thread always counts as waiting. */
    snprintf(path, sizeof path, "/proc/%d/task/%d/schedstat", pid, thread.id);
    sscanf(read_head(path, text), "%" SCNu64 " %" SCNu64, &thread.ran_ns, &thread.waited_ns);
    threads->list[threads->count++] = thread;
  }
  closedir(folder);
}

static const struct thread *find_thread(const struct thread *list, size_t count, pid_t id) {
  for (size_t i = 0; i < count; i++) {
    if (list[i].id == id) return &list[i];
  }
  return NULL;
}

static uint64_t growth(uint64_t before, uint64_t after) { return after > before ? after - before : 0; }

/* Adds the waits since the last sample to the clock, and tells the host when the program falls asleep or wakes. */
void clock_sample(struct channel *channel) {
  static struct threads now;
  struct wall_clock *clock = &channel->clock;
  const struct thread *before = (const struct thread *)(void *)clock->threads.bytes;
  size_t before_count = clock->threads.length / sizeof *before;
  uint64_t time_ms = now_ms(), span_ns = (time_ms - clock->sampled_ms) * NS_PER_MS, ran_ns = 0, waited_ns = 0;
  bool is_runnable = false;

  now.count = 0;
  each_process(channel, add_threads, &now);
  for (const struct thread *thread = now.list; thread < now.list + now.count; thread++) {
    const struct thread *found = find_thread(before, before_count, thread->id);
    struct thread old = found ? *found : (struct thread){.is_runnable = true};
    uint64_t ran = growth(old.ran_ns, thread->ran_ns), waited = growth(old.waited_ns, thread->waited_ns);
    /* The kernel adds a wait to the total only when it ends, and never time that a hypervisor took. So a thread that
     * was runnable at both samples is taken to have waited whenever it did not run. */
    if (old.is_runnable && thread->is_runnable && growth(ran, span_ns) > waited) waited = growth(ran, span_ns);
    waited_ns += waited;
    ran_ns += ran;
    is_runnable |= thread->is_runnable;
  }
  /* A thread that has ended took its totals with it. If it was last seen runnable, it gets the benefit of the doubt. */
  for (size_t i = 0; i < before_count; i++) {
    if (before[i].is_runnable && !find_thread(now.list, now.count, before[i].id)) waited_ns += span_ns;
  }

  /* Threads wait side by side, so their sum can exceed the time that has passed. */
  clock->excused_ns += are_clocks_paused || waited_ns > span_ns ? span_ns : waited_ns;
  clock->sampled_ms = time_ms;
  clock->threads.length = 0;
  buffer_append(&clock->threads, now.list, now.count * sizeof *now.list);

  uint32_t is_asleep = !is_runnable && ran_ns + waited_ns < span_ns / 10;
  if (is_asleep != clock->is_asleep) send_frame(ASLEEP, channel->id, &is_asleep, sizeof is_asleep);
  clock->is_asleep = is_asleep;
}

/* The time that counts against the wall limit. The CPU time is its floor, because a program with more busy threads
 * than there are cores always has one that waits. */
uint64_t clock_charged_ms(const struct channel *channel, uint64_t cpu_ms) {
  uint64_t elapsed_ms = channel->clock.sampled_ms - channel->started_ms;
  uint64_t charged_ms = growth(channel->clock.excused_ns / NS_PER_MS, elapsed_ms);
  uint64_t floor_ms = cpu_ms < elapsed_ms ? cpu_ms : elapsed_ms;
  return charged_ms > floor_ms ? charged_ms : floor_ms;
}
