/* Starts one program with its pipes, limits, user and seccomp filter. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static void require(bool holds, struct start *start, const char *what) {
  if (holds) return;
  start->failure.error = errno;
  strncpy(start->failure.what, what, sizeof start->failure.what - 1);
  _exit(write(start->failure_fd, &start->failure, sizeof start->failure) < 0 ? 126 : 127);
}

static bool limit(int resource, rlim_t value) { return setrlimit(resource, &(struct rlimit){value, value}) == 0; }

/* The C library's own calls would change the user of the supervisor's threads too, whose memory the child may share. */
static bool become_user(uint32_t user) {
  return syscall(SYS_setgroups, 0, NULL) == 0 && syscall(SYS_setgid, user) == 0 && syscall(SYS_setuid, user) == 0;
}

void become_program(struct start *start) {
  const struct spawn_request *request = start->request;
  char **argv = start->argv;
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGPIPE, SIG_DFL);
  require(setsid() >= 0, start, "setsid");
  for (int fd = 0; fd < 3; fd++) {
    /* Only a pipe's owner can open it again as /dev/stdin or /dev/stdout. */
    require(dup2(start->streams[fd], fd) == fd && fchown(fd, request->user, request->user) == 0, start, "pipes");
  }
  /* When memory runs out, unprivileged programs go first, then root's, and the supervisor last. */
  const char *score = request->user ? "1000" : "500\n";
  require(write(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), score, 4) == 4, start, "oom_score_adj");
  require(limit(RLIMIT_CORE, 0) && limit(RLIMIT_STACK, 8 << 20) && limit(RLIMIT_NOFILE, 1024), start, "setrlimit");
  /* This coarse limit is for children that leave the program's session. process.c watches the others. */
  if (request->cpu_ms) require(limit(RLIMIT_CPU, request->cpu_ms / 1000 + 2), start, "setrlimit");
  /* The folder is entered as root, because an earlier program may have taken away its permissions. */
  require(chdir(start->folder) == 0, start, start->folder);
  require(become_user(request->user), start, "setuid");
  require(landlock_enter(), start, "landlock");

  if (request->flags & RESTRICTED) {
    syscall(SYS_execve, argv[0], argv, start->envp, start->token);
    /* A program that is there but cannot be loaded has failed by itself. */
    if (errno != E2BIG && access(argv[0], X_OK) == 0) dprintf(STDERR_FILENO, "%.400s: %m\n", argv[0]), _exit(126);
  } else {
    require(deny_lasting_objects(), start, "seccomp");
    environ = start->envp;
    execvp(argv[0], argv);
  }
  require(false, start, argv[0]);
  _exit(127);
}

static bool is_stopped(pid_t pid) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)pid, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

/* Returns when the child has become the program, has failed to, or was stopped on the way by another program. */
static pid_t launch_unrestricted(struct start *start) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return -1;
  start->failure_fd = ends[1];
  pid_t pid = fork_making_room();
  if (pid == 0) become_program(start);
  close(ends[1]);
  struct pollfd child = {.fd = ends[0], .events = POLLIN};
  while (pid > 0 && poll(&child, 1, 10) == 0 && !is_stopped(pid)) continue;
  if (child.revents && read(ends[0], &start->failure, sizeof start->failure) < 0) die("read from a child");
  close(ends[0]);
  return pid;
}

static char **take_strings(char **cursor, uint32_t count) {
  char **list = calloc((size_t)count + 1, sizeof *list);
  if (!list) die("calloc");
  for (uint32_t i = 0; i < count; i++, *cursor += strlen(*cursor) + 1) list[i] = *cursor;
  return list;
}

void spawn(struct channel *channel) {
  const struct spawn_request *request = &channel->request;
  int in[2] = {-1, -1}, out[2] = {-1, -1}, err[2] = {-1, -1};
  bool has_pipes = pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0 && pipe2(err, O_CLOEXEC) == 0;
  char *folder = channel->strings.bytes, *cursor = folder + strlen(folder) + 1;
  struct start start = {.request = request, .folder = folder, .streams = {in[0], out[1], err[1]}, .failure_fd = -1};
  start.argv = take_strings(&cursor, request->argc);
  start.envp = take_strings(&cursor, request->envc);

  int ours[] = {channel->input_fd = in[1], channel->out.fd = out[0], channel->err.fd = err[0]};
  for (int i = 0; i < 3; i++) fcntl(ours[i], F_SETFL, O_NONBLOCK);
  if (request->flags & PAUSES_OTHERS) background_pause();
  channel->earlier_oom_kills = oom_kills();
  channel->pid = !has_pipes ? -1 : request->flags & RESTRICTED ? launch_restricted(&start) : launch_unrestricted(&start);
  channel->state = RUNNING;
  channel->started_ms = channel->checked_ms = channel->clock.sampled_ms = now_ms();
  if (channel->pid < 0) channel_fail(channel, "start", errno);
  else if (start.failure.error) channel_fail(channel, start.failure.what, start.failure.error);

  for (int i = 0; i < 3; i++) close_fd(&start.streams[i]);
  pump_input(channel);
  free(start.argv);
  free(start.envp);
}
