/* Each program, listener and connection has a numbered channel, with its own flow control in both directions. */
#include "supervisor.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* The open channels, oldest first. */
struct channel *channels;

struct channel *channel_open(uint32_t id, enum channel_state state) {
  struct channel **last = &channels;
  while (*last) last = &(*last)->next;
  *last = malloc(sizeof **last);
  if (!*last) die("malloc");
  struct output closed = {.fd = -1, .remaining = UINT64_MAX};
  **last = (struct channel){.id = id, .state = state, .input_fd = -1, .out = closed, .err = closed, .credit = WINDOW_BYTES};
  return *last;
}

struct channel *channel_find(uint32_t id) {
  struct channel *channel = channels;
  while (channel && channel->id != id) channel = channel->next;
  return channel;
}

void channel_fail(struct channel *channel, const char *what, int error) {
  char message[512];
  snprintf(message, sizeof message, "%.400s: %s", what, strerror(error));
  send_frame(FAIL, channel->id, message, strlen(message));
  channel->state = CLOSED;
}

void close_fd(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

static bool is_finished(const struct channel *channel) {
  bool is_drained = channel->out.fd < 0 && channel->err.fd < 0;
  return is_drained && (channel->state == DRAINING || (channel->state == CONNECTED && channel->input_fd < 0));
}

/* Reports and frees the channels whose streams have all ended. */
void channels_collect(void) {
  for (struct channel **link = &channels; *link;) {
    struct channel *channel = *link;
    if (is_finished(channel)) {
      send_frame(EXIT, channel->id, &channel->report, sizeof channel->report);
    } else if (channel->state != CLOSED) {
      link = &channel->next;
      continue;
    }
    close_fd(&channel->input_fd);
    close_fd(&channel->out.fd);
    close_fd(&channel->err.fd);
    *link = channel->next;
    free(channel->input.bytes);
    free(channel->strings.bytes);
    free(channel->clock.threads.bytes);
    free(channel);
  }
}

void pump_input(struct channel *channel) {
  if (channel->state == WAITING) return;
  size_t done = channel->input.length;
  if (channel->input_fd >= 0 && done > 0) {
    ssize_t count = write(channel->input_fd, channel->input.bytes, done);
    if (count < 0 && errno == EAGAIN) return;
    /* Once the reader has gone, its input is acknowledged and thrown away. */
    if (count < 0) close_fd(&channel->input_fd);
    else done = (size_t)count;
  }
  buffer_drop(&channel->input, done);
  channel->unacknowledged += (uint32_t)done;
  if (channel->unacknowledged >= CHUNK_BYTES) {
    send_frame(CREDIT, channel->id, &channel->unacknowledged, 4);
    channel->unacknowledged = 0;
  }
  if (channel->input_ended && channel->input.length == 0 && channel->input_fd >= 0) {
    if (channel->state == CONNECTED) shutdown(channel->input_fd, SHUT_WR);
    close_fd(&channel->input_fd);
  }
}

void pump_output(struct channel *channel, struct output *output) {
  static char chunk[CHUNK_BYTES];
  bool is_stdout = output == &channel->out;
  ssize_t count = read(output->fd, chunk, output->remaining < sizeof chunk ? output->remaining : sizeof chunk);
  if (count < 0 && errno == EAGAIN && channel->state != DRAINING) return;
  if (count > 0) {
    uint64_t limit = is_stdout ? channel->request.stdout_bytes : channel->request.stderr_bytes;
    uint64_t room = limit == 0 ? UINT64_MAX : limit > output->total ? limit - output->total : 0;
    size_t kept = room < (uint64_t)count ? (size_t)room : (size_t)count;
    if (kept > 0) send_frame(is_stdout ? DATA : STDERR, channel->id, chunk, kept);
    if (kept < (size_t)count && is_stdout) process_stop(channel, OUTPUT);
    channel->credit -= (int64_t)kept;
    output->total += (uint64_t)count;
    output->remaining -= (uint64_t)count;
  }
  if (count <= 0 || output->remaining == 0) {
    close_fd(&output->fd);
    if (channel->state == CONNECTED) send_frame(END, channel->id, NULL, 0);
  }
}
