/* The seccomp filter of a port. A forbidden call never runs: it waits while the supervisor notes it and kills. */
#include "supervisor.h"

#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#else
#error "the supervisor supports x86-64 and arm64"
#endif

/* Calls of the x32 ABI share the native architecture and have this bit set. */
#define X32_CALLS 0x40000000u

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define LOAD_HIGH(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field) + 4)
#define JUMP(test, value, if_true, if_false) BPF_JUMP(BPF_JMP | (test) | BPF_K, (value), (if_true), (if_false))
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define REPORT BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF)
#define ANSWER(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define REQUIRE_TOKEN(field, token) \
  LOAD(field), JUMP(BPF_JEQ, (uint32_t)(token), 0, 3), LOAD_HIGH(field), \
      JUMP(BPF_JEQ, (uint32_t)((token) >> 32), 0, 1), ALLOW, REPORT
/* The statements, which must end the filter on every path, apply to one call. */
#define ON(call, ...) \
  JUMP(BPF_JEQ, (call), 0, sizeof((struct sock_filter[]){__VA_ARGS__}) / sizeof(struct sock_filter)), __VA_ARGS__

/* These make objects that would outlive their maker, and hold memory that no kill gives back. */
#define LASTING_OBJECTS \
  ON(SYS_shmget, ANSWER(ENOSYS)), ON(SYS_semget, ANSWER(ENOSYS)), ON(SYS_msgget, ANSWER(ENOSYS)), \
  ON(SYS_add_key, ANSWER(ENOSYS)), ON(SYS_request_key, ANSWER(ENOSYS)), ON(SYS_keyctl, ANSWER(ENOSYS))

/* The filter of programs that are not restricted. It refuses all calls of another ABI, whose numbers differ. */
bool deny_lasting_objects(void) {
  struct sock_filter filter[] = {
      LOAD(arch), JUMP(BPF_JEQ, NATIVE_ARCH, 1, 0), ANSWER(ENOSYS),
      LOAD(nr), JUMP(BPF_JGE, X32_CALLS, 0, 1), ANSWER(ENOSYS),
      LASTING_OBJECTS, ALLOW,
  };
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
  /* An emulator has no filters, and answers EINVAL. */
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 || errno == EINVAL;
}

/* A clone or an execve goes through only if it carries the token in an unused argument. The exec erases the token. */
int seccomp_restrict(uint64_t token) {
  struct sock_filter filter[] = {
      LOAD(arch), JUMP(BPF_JEQ, NATIVE_ARCH, 1, 0), REPORT,
      LOAD(nr), JUMP(BPF_JGE, X32_CALLS, 0, 1), REPORT,

      ON(SYS_execve, REQUIRE_TOKEN(args[3], token)),
      ON(SYS_execveat, REPORT),
#ifdef SYS_fork
      ON(SYS_fork, REPORT),
      ON(SYS_vfork, REPORT),
#endif
      ON(SYS_clone, LOAD(args[0]), JUMP(BPF_JSET, CLONE_THREAD, 0, 1), ALLOW, REQUIRE_TOKEN(args[2], token)),
      /* A filter cannot read the flags of clone3. Refusing it makes the C library fall back to clone. */
      ON(SYS_clone3, ANSWER(ENOSYS)),

      ON(SYS_socket, LOAD(args[0]), JUMP(BPF_JEQ, AF_INET, 3, 0), JUMP(BPF_JEQ, AF_INET6, 2, 0),
         JUMP(BPF_JEQ, AF_PACKET, 1, 0), ANSWER(EAFNOSUPPORT), REPORT),
      ON(SYS_io_uring_setup, ANSWER(ENOSYS)),

      /* Node makes its standard streams non-blocking, and then loses what is still queued at process.exit(). */
      ON(SYS_ioctl, LOAD(args[1]), JUMP(BPF_JEQ, FIONBIO, 0, 3), LOAD(args[0]), JUMP(BPF_JGT, 2, 1, 0), ANSWER(0), ALLOW),

      /* A filter of the port's own could hide a call from this one. */
      ON(SYS_seccomp, ANSWER(EPERM)),
      ON(SYS_prctl, LOAD(args[0]), JUMP(BPF_JEQ, PR_SET_SECCOMP, 0, 1), ANSWER(EPERM), ALLOW),

      ON(SYS_ptrace, ANSWER(EPERM)),
      ON(SYS_unshare, ANSWER(EPERM)),

      /* A port that lowered its own priority could starve itself, and so turn a time-out into an error. */
      ON(SYS_setpriority, ANSWER(EPERM)),
      ON(SYS_sched_setscheduler, ANSWER(EPERM)),
      ON(SYS_sched_setattr, ANSWER(EPERM)),

      LASTING_OBJECTS,
      /* The pages of a memory file would not count as the port's memory. */
      ON(SYS_memfd_create, ANSWER(ENOSYS)),
      ALLOW,
  };
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
  return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
}

enum forbidden_call seccomp_read_call(int listener) {
  struct seccomp_notif notice = {0};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return NO_CALL;
  if (notice.data.arch != NATIVE_ARCH || (uint32_t)notice.data.nr >= X32_CALLS) return CALL_FOREIGN;
  if (notice.data.nr == SYS_socket) return CALL_SOCKET;
  return notice.data.nr == SYS_execve || notice.data.nr == SYS_execveat ? CALL_EXEC : CALL_FORK;
}
