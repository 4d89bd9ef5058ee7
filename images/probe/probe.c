/* Runs into one limit, in order to show that it is there. Each deed is bounded, so it is safe where a limit is not. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

static char megabyte[1 << 20];

static int say(int failed) { return puts(failed ? strerrorname_np(errno) : "done") < 0; }

static int spin(int seconds) {
  while (clock() < seconds * CLOCKS_PER_SEC) continue;
  return say(0);
}

static int hog(int megabytes) {
  size_t bytes = (size_t)megabytes << 20;
  char *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory != MAP_FAILED) memset(memory, 1, bytes), sleep(3);
  return say(memory == MAP_FAILED);
}

static int fill(int fd, int megabytes) {
  while (fd >= 0 && megabytes > 0 && write(fd, megabyte, sizeof megabyte) > 0) megabytes--;
  return say(megabytes > 0);
}

static int breed(int children) {
  for (pid_t pid; children > 0 && (pid = fork()) >= 0; children--) {
    if (pid == 0) _exit((int)sleep(30));
  }
  return say(children > 0);
}

static int list_networks(void) {
  struct ifaddrs *entry;
  if (getifaddrs(&entry) != 0) return say(1);
  for (; entry; entry = entry->ifa_next) {
    if ((entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) return printf("the interface %s\n", entry->ifa_name) < 0;
  }
  return puts("loopback only") < 0;
}

int main(int argc, char **argv) {
  const char *deed = argc > 1 ? argv[1] : "";
  int amount = argc > 2 ? atoi(argv[2]) : 0;
  if (!strcmp(deed, "spin")) return spin(amount);
  if (!strcmp(deed, "sleep")) return say((int)sleep((unsigned)amount));
  if (!strcmp(deed, "hog")) return hog(amount);
  if (!strcmp(deed, "flood")) return fill(STDOUT_FILENO, amount);
  if (!strcmp(deed, "write") && argc > 3) return fill(open(argv[3], O_WRONLY | O_CREAT, 0644), amount);
  if (!strcmp(deed, "find") && argc > 2) return say(access(argv[2], F_OK));
  if (!strcmp(deed, "fork")) return breed(amount);
  if (!strcmp(deed, "exec")) return say(execl(argv[0], argv[0], "sleep", NULL));
  if (!strcmp(deed, "socket")) return say(socket(AF_INET, SOCK_STREAM, 0) < 0);
  if (!strcmp(deed, "networks")) return list_networks();
  if (!strcmp(deed, "become-root")) return say(setuid(0));
  return 2;
}
