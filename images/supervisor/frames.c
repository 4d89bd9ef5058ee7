/* Frames to and from the host, on the container's stdin and stdout. */
#include "supervisor.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct buffer incoming, outgoing;

void die(const char *what) {
  fprintf(stderr, "supervisor: %s: %s\n", what, strerror(errno));
  _exit(1);
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length) {
  if (length == 0) return;
  if (buffer->length + length > buffer->capacity) {
    buffer->capacity = 2 * (buffer->length + length);
    buffer->bytes = realloc(buffer->bytes, buffer->capacity);
    if (!buffer->bytes) die("realloc");
  }
  memcpy(buffer->bytes + buffer->length, bytes, length);
  buffer->length += length;
}

void buffer_drop(struct buffer *buffer, size_t length) {
  if (length == 0) return;
  buffer->length -= length;
  memmove(buffer->bytes, buffer->bytes + length, buffer->length);
}

void send_frame(enum frame_type type, uint32_t channel, const void *payload, size_t length) {
  char header[HEADER_BYTES] = {(char)type};
  uint32_t size = (uint32_t)length;
  memcpy(header + 1, &channel, 4);
  memcpy(header + 5, &size, 4);
  buffer_append(&outgoing, header, sizeof header);
  buffer_append(&outgoing, payload, length);
}

/* Each write wakes two processes of the engine and the host, so frames that may be held go out together, a tick apart.
 * This may block, but only briefly: the host always reads, and holds a channel back by giving it no credit. */
void flush_frames(bool may_hold) {
  static uint64_t flushed_ms;
  if (outgoing.length == 0 || (may_hold && outgoing.length < CHUNK_BYTES && now_ms() - flushed_ms < TICK_MS)) return;
  flushed_ms = now_ms();
  for (size_t sent = 0; sent < outgoing.length;) {
    ssize_t count = write(STDOUT_FILENO, outgoing.bytes + sent, outgoing.length - sent);
    if (count < 0) die("write to the host");
    sent += (size_t)count;
  }
  outgoing.length = 0;
}

void receive_frames(void (*handle)(enum frame_type, uint32_t, const char *, size_t)) {
  static char chunk[CHUNK_BYTES];
  ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
  /* The host is gone. When PID 1 ends, the kernel kills all else in the container. */
  if (count <= 0) exit(0);
  buffer_append(&incoming, chunk, (size_t)count);

  size_t used = 0;
  while (incoming.length - used >= HEADER_BYTES) {
    const char *frame = incoming.bytes + used;
    uint32_t channel, length;
    memcpy(&channel, frame + 1, 4);
    memcpy(&length, frame + 5, 4);
    if (length > MAX_PAYLOAD) errno = EMSGSIZE, die("frame");
    if (incoming.length - used < HEADER_BYTES + length) break;
    handle((enum frame_type)frame[0], channel, frame + HEADER_BYTES, length);
    used += HEADER_BYTES + length;
  }
  buffer_drop(&incoming, used);
}
