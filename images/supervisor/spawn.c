/* Starts one program with its pipes, limits, user and seccomp filter. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the child tells its parent before exec: a failure, or (error 0) that the filter's descriptor is attached. */
struct notice {
  int error;
  char what[256];
};

union descriptor_message {
  struct cmsghdr header;
  char space[CMSG_SPACE(sizeof(int))];
};

static void require(bool holds, int parent, const char *what) {
  if (holds) return;
  struct notice notice = {.error = errno};
  strncpy(notice.what, what, sizeof notice.what - 1);
  _exit(write(parent, &notice, sizeof notice) < 0 ? 126 : 127);
}

static bool send_descriptor(int parent, int fd) {
  struct notice notice = {0};
  struct iovec body = {&notice, sizeof notice};
  union descriptor_message control = {.space = {0}};
  control.header = (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof fd), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(&control.header), &fd, sizeof fd);
  struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  return sendmsg(parent, &message, 0) >= 0;
}

static bool limit(int resource, rlim_t value) { return setrlimit(resource, &(struct rlimit){value, value}) == 0; }

static char **take_strings(char **cursor, uint32_t count) {
  char **list = calloc((size_t)count + 1, sizeof *list);
  for (uint32_t i = 0; list && i < count; i++, *cursor += strlen(*cursor) + 1) list[i] = *cursor;
  return list;
}

static _Noreturn void become_program(const struct channel *channel, const int streams[3], int parent) {
  const struct spawn_request *request = &channel->request;
  char *folder = channel->strings.bytes, *cursor = folder + strlen(folder) + 1;
  char **argv = take_strings(&cursor, request->argc), **envp = take_strings(&cursor, request->envc);
  require(argv && envp, parent, "calloc");

  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGPIPE, SIG_DFL);
  require(setsid() >= 0, parent, "setsid");
  for (int fd = 0; fd < 3; fd++) {
    /* Only a pipe's owner can open it again as /dev/stdin or /dev/stdout. */
    require(dup2(streams[fd], fd) == fd && fchown(fd, request->user, request->user) == 0, parent, "pipes");
  }
  /* When memory runs out, unprivileged programs go first, then root's, and the supervisor last. */
  const char *score = request->user ? "1000" : "500\n";
  require(write(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), score, 4) == 4, parent, "oom_score_adj");
  require(limit(RLIMIT_CORE, 0) && limit(RLIMIT_STACK, 8 << 20) && limit(RLIMIT_NOFILE, 1024), parent, "setrlimit");
  /* This coarse limit is for children that leave the program's session. process.c watches the others. */
  if (request->cpu_ms) require(limit(RLIMIT_CPU, request->cpu_ms / 1000 + 2), parent, "setrlimit");
  /* The folder is entered as root, because an earlier program may have taken away its permissions. */
  require(chdir(folder) == 0, parent, folder);
  require(setgroups(0, NULL) == 0 && setgid(request->user) == 0 && setuid(request->user) == 0, parent, "setuid");
  require(landlock_enter(), parent, "landlock");

  if (request->flags & RESTRICTED) {
    uint64_t token;
    require(getrandom(&token, sizeof token, 0) == sizeof token, parent, "getrandom");
    int listener = seccomp_restrict(token);
    require(listener >= 0 && send_descriptor(parent, listener), parent, "seccomp");
    syscall(SYS_execve, argv[0], argv, envp, token);
    /* A program that is there but cannot be loaded has failed by itself. */
    if (errno != E2BIG && access(argv[0], X_OK) == 0) perror(argv[0]), _exit(126);
  } else {
    require(deny_lasting_objects(), parent, "seccomp");
    environ = envp;
    execvp(argv[0], argv);
  }
  require(false, parent, argv[0]);
  _exit(127);
}

static bool is_stopped(pid_t pid) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)pid, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

/* Returns when the child has become the program, has failed to, or was stopped on the way by another program. */
static void await_exec(struct channel *channel, int child) {
  for (;;) {
    while (poll(&(struct pollfd){.fd = child, .events = POLLIN}, 1, 10) == 0) {
      if (is_stopped(channel->pid)) return;
    }
    struct notice notice;
    struct iovec body = {&notice, sizeof notice};
    union descriptor_message control;
    struct msghdr message = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    if (recvmsg(child, &message, MSG_CMSG_CLOEXEC) <= 0) return;
    if (notice.error) channel_fail(channel, notice.what, notice.error);
    else if (CMSG_FIRSTHDR(&message)) memcpy(&channel->seccomp_fd, CMSG_DATA(&control.header), sizeof(int));
    else channel_fail(channel, "the filter's descriptor", EMFILE);
  }
}

void spawn(struct channel *channel) {
  int in[2] = {-1, -1}, out[2] = {-1, -1}, err[2] = {-1, -1}, control[2] = {-1, -1};
  bool has_pipes = pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0 && pipe2(err, O_CLOEXEC) == 0 &&
                    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, control) == 0;
  if (channel->request.flags & PAUSES_OTHERS) background_pause();
  channel->earlier_oom_kills = oom_kills();
  channel->pid = has_pipes ? fork_making_room() : -1;
  channel->state = RUNNING;
  channel->started_ms = channel->checked_ms = channel->clock.sampled_ms = now_ms();
  if (channel->pid == 0) become_program(channel, (int[]){in[0], out[1], err[1]}, control[1]);
  if (channel->pid < 0) channel_fail(channel, "fork", errno);

  int theirs[] = {in[0], out[1], err[1], control[1]};
  int ours[] = {channel->input_fd = in[1], channel->out.fd = out[0], channel->err.fd = err[0]};
  for (int i = 0; i < 4; i++) close_fd(&theirs[i]);
  for (int i = 0; i < 3; i++) fcntl(ours[i], F_SETFL, O_NONBLOCK);
  pump_input(channel);
  if (channel->pid > 0) await_exec(channel, control[0]);
  close_fd(&control[0]);
}
