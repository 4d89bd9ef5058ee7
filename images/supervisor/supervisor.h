/* PID 1 of every container. It holds mechanism only: the host decides what runs and what an ending means.
 * The numbers below are the protocol, and must match images/sandbox/frames.ts and command.ts. */
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* A frame is a type (1 byte), a channel and a length (4 bytes each, little-endian), then the payload. */
enum { HEADER_BYTES = 9, MAX_PAYLOAD = 8 << 20, CHUNK_BYTES = 64 << 10, WINDOW_BYTES = 256 << 10 };

enum frame_type { SPAWN = 1, DATA, END, SIGNAL, CREDIT, LISTEN, STDERR, EXIT, ACCEPT, READY, FAIL, PING };

enum spawn_flag { ALONE = 1, JAILED = 2, PAUSES_OTHERS = 4 };

/* The unprivileged user. */
enum { USER_ID = 1000 };

enum stop_reason { NOT_STOPPED, CPU_TIME, WALL_TIME, MEMORY, OUTPUT, FORBIDDEN_CALL };

enum forbidden_call { NO_CALL, CALL_EXEC, CALL_FORK, CALL_SOCKET, CALL_FOREIGN };

/* The head of a SPAWN payload. Then come the folder, the arguments and the environment, each ended by NUL.
 * A limit of 0 is no limit. */
struct spawn_request {
  uint32_t flags, user, cpu_ms, wall_ms, memory_kb, stdout_bytes, stderr_bytes, argc, envc;
};

/* The payload of EXIT. */
struct exit_report {
  uint32_t code, signal, stop_reason, forbidden_call, cpu_ms, wall_ms, memory_kb;
};

struct buffer {
  char *bytes;
  size_t length, capacity;
};

/* One stream from a program or a connection to the host. */
struct outlet {
  int fd;
  uint64_t total;
  /* What is still to be read. It is bounded only once the program has ended. */
  uint64_t remaining;
};

enum channel_state { WAITING, RUNNING, DRAINING, LISTENING, CONNECTED, CLOSED };

struct channel {
  struct channel *next;
  uint32_t id;
  enum channel_state state;

  int input_fd;
  struct buffer input;
  bool input_ended;
  uint32_t unacknowledged;

  struct outlet out, err;
  int64_t credit;

  struct spawn_request request;
  struct buffer strings;
  pid_t pid;
  int jail_fd;
  uint64_t started_ms, checked_ms, earlier_oom_kills;
  struct exit_report report;
};

/* wire.c */
_Noreturn void die(const char *what);
void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_drop(struct buffer *buffer, size_t length);
void send_frame(enum frame_type type, uint32_t channel, const void *payload, size_t length);
void flush_frames(void);
void receive_frames(void (*handle)(enum frame_type, uint32_t, const char *, size_t));

/* channel.c */
extern struct channel *channels;
struct channel *channel_open(uint32_t id, enum channel_state state);
struct channel *channel_find(uint32_t id);
void channel_fail(struct channel *channel, const char *what, int error);
void channels_collect(void);
void close_fd(int *fd);
void pump_input(struct channel *channel);
void pump_output(struct channel *channel, struct outlet *outlet);

/* spawn.c */
void spawn(struct channel *channel);

/* usage.c */
struct usage {
  uint64_t cpu_ms, memory_kb;
};
uint64_t now_ms(void);
uint64_t oom_kills(void);
struct usage usage_of(pid_t leader);

/* crowd.c */
void crowd_pause(void);
void crowd_resume_if_free(void);
pid_t fork_through_crowd(void);

/* fence.c */
void fence_prepare(void);
bool fence_enter(void);

/* process.c */
void process_stop(struct channel *channel, enum stop_reason reason);
void process_check(struct channel *channel);
void processes_reap(void);

/* jail.c */
bool deny_lasting_objects(void);
int jail_enter(uint64_t token);
enum forbidden_call jail_read_call(int listener);

/* listen.c */
void listen_on(struct channel *channel, uint32_t port);
void accept_connection(struct channel *listener);

/* wipe.c */
extern char **scratch_folders;
void wipe_scratch(void);

/* unpack.c */
int unpack(const char *folder);
