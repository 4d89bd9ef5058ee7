/* Keeps a program from writing below /proc, where it could make the supervisor the OOM killer's first choice. */
#include "supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Landlock denies moves between folders unless REFER is granted, which takes its second version. */
#define ACCESS (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REFER)

static int ruleset = -1;

/* Where the kernel or the engine offers no Landlock, programs run without this protection. */
void landlock_prepare(void) {
  struct landlock_ruleset_attr handled = {.handled_access_fs = ACCESS};
  ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  if (ruleset < 0) return;
  DIR *root = opendir("/");
  if (!root) die("landlock");
  for (struct dirent *entry; (entry = readdir(root));) {
    if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..") || !strcmp(entry->d_name, "proc")) continue;
    int folder = openat(dirfd(root), entry->d_name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) continue;
    struct landlock_path_beneath_attr rule = {.allowed_access = ACCESS, .parent_fd = folder};
    if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) die("landlock");
    close(folder);
  }
  closedir(root);
}

bool landlock_enter(void) {
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
  return ruleset < 0 || syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}
