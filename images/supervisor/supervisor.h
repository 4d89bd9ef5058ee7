/* The supervisor is PID 1 of every container. It starts and limits programs; the host decides what their exits mean.
 * The numbers below are the protocol, and must match images/sandbox/frames.ts and command.ts. */
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* A frame is a type (1 byte), a channel and a length (4 bytes each, little-endian), then the payload. */
enum { HEADER_BYTES = 9, MAX_PAYLOAD = 8 << 20, CHUNK_BYTES = 64 << 10, WINDOW_BYTES = 256 << 10 };

enum frame_type {
  SPAWN = 1, DATA, END, SIGNAL, CREDIT, LISTEN, STDERR, EXIT, ACCEPT, READY, FAIL, PING, ASLEEP, PAUSE_CLOCKS
};

/* The host sends RESTRICTED only together with ALONE, so a forbidden call is that of the one program that runs. */
enum spawn_flag { ALONE = 1, RESTRICTED = 2, PAUSES_OTHERS = 4 };

/* How often the limits of a running program are checked. */
enum { TICK_MS = 10 };

/* The unprivileged user. */
enum { USER_ID = 1000 };

enum stop_reason { NOT_STOPPED, CPU_TIME, WALL_TIME, MEMORY, OUTPUT, FORBIDDEN_CALL, STARVED };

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
struct output {
  int fd;
  uint64_t total;
  /* How many more bytes to read. There is no limit until the program has ended. */
  uint64_t remaining;
};

/* What clock.c keeps about a program between two samples. */
struct wall_clock {
  uint64_t sampled_ms, excused_ns;
  uint32_t is_asleep;
  struct buffer threads;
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

  struct output out, err;
  int64_t credit;

  struct spawn_request request;
  struct buffer strings;
  pid_t pid;
  uint64_t started_ms, checked_ms, earlier_oom_kills;
  struct wall_clock clock;
  struct exit_report report;
};

/* All that a child needs to become its program. */
struct start {
  const struct spawn_request *request;
  char *folder, **argv, **envp;
  int streams[3];
  /* This lets a restricted program's exec through the filter. */
  uint64_t token;
  /* A child that fails notes the cause here. One that does not share our memory also writes it to `failure_fd`. */
  struct {
    int error;
    char what[256];
  } failure;
  int failure_fd;
};

/* frames.c */
_Noreturn void die(const char *what);
void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_drop(struct buffer *buffer, size_t length);
void send_frame(enum frame_type type, uint32_t channel, const void *payload, size_t length);
void flush_frames(bool may_hold);
void receive_frames(void (*handle)(enum frame_type, uint32_t, const char *, size_t));

/* channel.c */
extern struct channel *channels;
struct channel *channel_open(uint32_t id, enum channel_state state);
struct channel *channel_find(uint32_t id);
void channel_fail(struct channel *channel, const char *what, int error);
void channels_collect(void);
void close_fd(int *fd);
void pump_input(struct channel *channel);
void pump_output(struct channel *channel, struct output *output);

/* spawn.c */
void spawn(struct channel *channel);
_Noreturn void become_program(struct start *start);

/* launcher.c */
extern int forbidden_calls_fd;
pid_t launch_restricted(struct start *start);

/* usage.c */
enum { TEXT_BYTES = 512 };
struct usage {
  uint64_t cpu_ms, memory_kb;
};
uint64_t now_ms(void);
uint64_t oom_kills(void);
char *read_head(const char *path, char text[TEXT_BYTES]);
void each_process(const struct channel *channel, void (*visit)(pid_t, const struct usage *, void *), void *context);
struct usage usage_of(const struct channel *channel);

/* clock.c */
extern bool are_clocks_paused;
void clock_sample(struct channel *channel);
uint64_t clock_charged_ms(const struct channel *channel, uint64_t cpu_ms);

/* background.c */
void background_pause(void);
void background_resume_if_free(void);
pid_t fork_making_room(void);

/* landlock.c */
void landlock_prepare(void);
bool landlock_enter(void);

/* process.c */
void process_stop(struct channel *channel, enum stop_reason reason);
void process_check(struct channel *channel);
void processes_reap(void);

/* seccomp.c */
bool deny_lasting_objects(void);
int seccomp_restrict(uint64_t token);
enum forbidden_call seccomp_read_call(int listener);

/* listen.c */
void listen_on(struct channel *channel, uint32_t port);
void accept_connection(struct channel *listener);

/* wipe.c */
extern char **scratch_folders;
int empty_folders(char **paths);
void wipe_scratch(void);

/* unpack.c */
int unpack(const char *folder);
