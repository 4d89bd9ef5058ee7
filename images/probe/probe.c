/* Runs into one limit to show that it is enforced. Each action is bounded, so it does no harm if the limit is missing. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <mntent.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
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

static int fork_children(int children) {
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

/* Names each mount that a case could write to and that is not among the scratch folders, which are emptied. */
static int list_writable(char **scratch) {
  FILE *mounts = setmntent("/proc/self/mounts", "r");
  if (!mounts) return say(1);
  int found = 0;
  for (struct mntent *mount; (mount = getmntent(mounts));) {
    struct stat about;
    char **known = scratch;
    while (*known && strcmp(*known, mount->mnt_dir) != 0) known++;
    if (*known || stat(mount->mnt_dir, &about) != 0 || S_ISCHR(about.st_mode)) continue;
    if (access(mount->mnt_dir, W_OK) == 0) printf("%s%s", found++ ? ", " : "", mount->mnt_dir);
  }
  return puts(found ? "" : "scratch folders only") < 0;
}

static int count_inodes(const char *folder) {
  struct statvfs about;
  return statvfs(folder, &about) != 0 ? say(1) : printf("%lu\n", (unsigned long)about.f_files) < 0;
}

int main(int argc, char **argv) {
  const char *action = argc > 1 ? argv[1] : "";
  int amount = argc > 2 ? atoi(argv[2]) : 0;
  if (!strcmp(action, "spin")) return spin(amount);
  if (!strcmp(action, "sleep")) return say((int)sleep((unsigned)amount));
  if (!strcmp(action, "hog")) return hog(amount);
  if (!strcmp(action, "flood")) return fill(STDOUT_FILENO, amount);
  if (!strcmp(action, "write") && argc > 3) return fill(open(argv[3], O_WRONLY | O_CREAT, 0644), amount);
  if (!strcmp(action, "find") && argc > 2) return say(access(argv[2], F_OK));
  if (!strcmp(action, "fork")) return fork_children(amount);
  if (!strcmp(action, "exec")) return say(execl(argv[0], argv[0], "sleep", NULL));
  if (!strcmp(action, "socket")) return say(socket(AF_INET, SOCK_STREAM, 0) < 0);
  if (!strcmp(action, "networks")) return list_networks();
  if (!strcmp(action, "writable")) return list_writable(argv + 2);
  if (!strcmp(action, "inodes") && argc > 2) return count_inodes(argv[2]);
  if (!strcmp(action, "become-root")) return say(setuid(0));
  return 2;
}
