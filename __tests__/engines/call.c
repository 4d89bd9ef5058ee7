/* Makes the named call, and prints how it was answered. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

static void *nothing(void *given) { return given; }

static long call(const char *name) {
  pthread_t thread;
  if (!strcmp(name, "thread")) return (errno = pthread_create(&thread, NULL, nothing, NULL)) ? -1 : 0;
  if (!strcmp(name, "vfork") && vfork() == 0) _exit(0);
  if (!strcmp(name, "execveat")) return syscall(SYS_execveat, AT_FDCWD, "/missing", NULL, NULL, 0);
  if (!strcmp(name, "inet6")) return socket(AF_INET6, SOCK_STREAM, 0);
  if (!strcmp(name, "unix")) return socket(AF_UNIX, SOCK_STREAM, 0);
  if (!strcmp(name, "clone3")) return syscall(SYS_clone3, NULL, 0);
  if (!strcmp(name, "memfd")) return memfd_create("file", 0);
  if (!strcmp(name, "seccomp")) return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, NULL);
  if (!strcmp(name, "ptrace")) return ptrace(PTRACE_CONT, 1, NULL, NULL);
  if (!strcmp(name, "nice")) return setpriority(PRIO_PROCESS, 0, 19);
  if (!strcmp(name, "shmget")) return shmget(IPC_PRIVATE, 4096, 0600);
  return 0;
}

int main(int argc, char **argv) { return argc != 2 || puts(call(argv[1]) < 0 ? strerrorname_np(errno) : "done") < 0; }
