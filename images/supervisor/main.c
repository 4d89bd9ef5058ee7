/* `supervisor serve SCRATCH_FOLDER…`: the event loop. */
#include "supervisor.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_CHANNELS = 200, FDS_PER_CHANNEL = 4 };

/* With this many programs waiting, the host need not hear at once that it can send another. */
enum { ENOUGH_WAITING = 8 };

static void request_spawn(uint32_t id, const char *payload, size_t length) {
  struct channel *channel = channel_open(id, WAITING);
  size_t head = sizeof channel->request, strings = 0;
  for (size_t i = head; i < length; i++) strings += payload[i] == '\0';
  if (length > head) memcpy(&channel->request, payload, head);
  if (channel->request.argc == 0 || strings != 1ull + channel->request.argc + channel->request.envc) {
    channel_fail(channel, "spawn", EINVAL);
  } else {
    buffer_append(&channel->strings, payload + head, length - head);
  }
}

static void handle(enum frame_type type, uint32_t id, const char *payload, size_t length) {
  uint32_t number = 0;
  if (length == sizeof number) memcpy(&number, payload, length);
  if (type == PING) send_frame(PING, id, NULL, 0);
  if (type == PAUSE_CLOCKS) are_clocks_paused = number;
  if (type == SPAWN) request_spawn(id, payload, length);
  if (type == LISTEN) listen_on(channel_open(id, LISTENING), number);

  struct channel *channel = channel_find(id);
  if (!channel || channel->state == CLOSED) return;
  if (type == DATA) buffer_append(&channel->input, payload, length);
  if (type == END) channel->input_ended = true;
  if (type == DATA || type == END) pump_input(channel);
  if (type == CREDIT) channel->credit += number;
  if (type == SIGNAL && channel->state == RUNNING) kill(-channel->pid, (int)number);
  else if (type == SIGNAL && channel->state != DRAINING) channel_fail(channel, "closed", ECANCELED);
}

/* Programs start in the order of their requests. One that runs alone waits for earlier ones, and holds up later ones. */
static void start_waiting(void) {
  bool is_busy = false;
  for (struct channel *channel = channels; channel; channel = channel->next) {
    bool alone = channel->request.flags & ALONE;
    if (channel->state == WAITING && !(alone && is_busy)) spawn(channel);
    if (channel->state != RUNNING && channel->state != WAITING) continue;
    if (alone) return;
    is_busy = true;
  }
}

static bool is_watched(const struct channel *channel) {
  const struct spawn_request *request = &channel->request;
  return channel->state == RUNNING && (request->cpu_ms || request->wall_ms || request->memory_kb);
}

static void watch(const struct channel *channel, struct pollfd fds[FDS_PER_CHANNEL], bool is_full) {
  bool may_read = channel->state == LISTENING ? !is_full : channel->credit > 0;
  fds[0] = (struct pollfd){.fd = channel->input.length > 0 ? channel->input_fd : -1, .events = POLLOUT};
  fds[1] = (struct pollfd){.fd = may_read ? channel->out.fd : -1, .events = POLLIN};
  fds[2] = (struct pollfd){.fd = may_read ? channel->err.fd : -1, .events = POLLIN};
  bool is_filtered = channel->state == RUNNING && (channel->request.flags & RESTRICTED);
  fds[3] = (struct pollfd){.fd = is_filtered ? forbidden_calls_fd : -1, .events = POLLIN};
}

static void handle_events(struct channel *channel, const struct pollfd fds[FDS_PER_CHANNEL]) {
  if (fds[3].revents & POLLIN) {
    enum forbidden_call call = seccomp_read_call(forbidden_calls_fd);
    if (channel->report.forbidden_call == NO_CALL) channel->report.forbidden_call = call;
    if (call != NO_CALL) process_stop(channel, FORBIDDEN_CALL);
  }
  if (fds[0].revents) pump_input(channel);
  if (fds[1].revents && channel->state == LISTENING) accept_connection(channel);
  else if (fds[1].revents) pump_output(channel, &channel->out);
  if (fds[2].revents) pump_output(channel, &channel->err);
  if (is_watched(channel) && now_ms() - channel->checked_ms >= TICK_MS) process_check(channel);
}

static _Noreturn void serve(void) {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, NULL);
  signal(SIGPIPE, SIG_IGN);
  int signals = signalfd(-1, &child_ended, SFD_CLOEXEC);
  if (signals < 0) die("signalfd");
  wipe_scratch();
  landlock_prepare();

  for (;;) {
    start_waiting();
    background_resume_if_free();
    channels_collect();

    struct pollfd fds[2 + MAX_CHANNELS * FDS_PER_CHANNEL];
    fds[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    fds[1] = (struct pollfd){.fd = signals, .events = POLLIN};
    struct channel *polled[MAX_CHANNELS];
    size_t count = 0, waiting = 0;
    int timeout = -1;
    for (struct channel *channel = channels; channel && count < MAX_CHANNELS; channel = channel->next) {
      if (channel->state != WAITING) polled[count++] = channel;
      else waiting++;
      if (is_watched(channel)) timeout = TICK_MS;
    }
    flush_frames(waiting >= ENOUGH_WAITING && timeout == TICK_MS);
    /* Connections get half of the channels at most, so that a program can always be started. */
    for (size_t i = 0; i < count; i++) watch(polled[i], fds + 2 + i * FDS_PER_CHANNEL, count > MAX_CHANNELS / 2);
    if (poll(fds, 2 + count * FDS_PER_CHANNEL, timeout) < 0 && errno != EINTR) die("poll");

    for (size_t i = 0; i < count; i++) handle_events(polled[i], fds + 2 + i * FDS_PER_CHANNEL);
    if (fds[1].revents) {
      struct signalfd_siginfo info;
      if (read(signals, &info, sizeof info) < 0) die("signalfd");
      processes_reap();
    }
    if (fds[0].revents) receive_frames(handle);
  }
}

int main(int argc, char **argv) {
  umask(022);
  if (argc == 3 && strcmp(argv[1], "unpack") == 0) return unpack(argv[2]);
  if (argc >= 2 && strcmp(argv[1], "empty") == 0) return empty_folders(argv + 2);
  if (argc >= 2 && strcmp(argv[1], "serve") == 0 && getpid() == 1) {
    scratch_folders = argv + 2;
    serve();
  }
  errno = EINVAL;
  die("expected `serve SCRATCH_FOLDER...` as PID 1, `unpack FOLDER` or `empty FOLDER...`");
}
