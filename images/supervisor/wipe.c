/* Empties a scratch folder between cases, however deep its content is. */
#include "supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char **scratch_folders;

static const char *next_name(DIR *folder) {
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) return entry->d_name;
  }
  return NULL;
}

static bool remove_entry(int folder, const char *name) {
  if (unlinkat(folder, name, 0) == 0 || unlinkat(folder, name, AT_REMOVEDIR) == 0 || errno == ENOENT) return true;
  if (errno != ENOTEMPTY) die("wipe");
  return false;
}

/* Instead of descending, this lifts full subfolders to the top, where a later pass meets them. */
static void flatten(int top, const char *name) {
  static unsigned long lifted;
  DIR *folder = fdopendir(openat(top, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder) die("wipe");
  for (const char *child; (child = next_name(folder));) {
    if (remove_entry(dirfd(folder), child)) continue;
    char fresh[32];
    do snprintf(fresh, sizeof fresh, ".lifted-%lu", lifted++);
    while (faccessat(top, fresh, F_OK, AT_SYMLINK_NOFOLLOW) == 0);
    if (renameat(dirfd(folder), child, top, fresh) != 0) die("wipe");
  }
  closedir(folder);
}

static void empty_folder(const char *path) {
  DIR *folder = opendir(path);
  if (!folder) die(path);
  for (const char *name; (name = next_name(folder)); rewinddir(folder)) {
    for (; name; name = next_name(folder)) {
      if (!remove_entry(dirfd(folder), name)) flatten(dirfd(folder), name);
    }
  }
  closedir(folder);
}

int empty_folders(char **paths) {
  while (*paths) empty_folder(*paths++);
  return 0;
}

static void wipe(const char *path) {
  struct stat folder;
  if (stat(path, &folder) != 0) return;
  /* Any use of the folder sets one of these times, and only its owner, who is root, can set it back. */
  bool is_untouched = folder.st_uid == 0 && folder.st_mtime == 0 && folder.st_atime == 0;
  if (is_untouched && (folder.st_mode & 07777) == 01777) return;
  empty_folder(path);
  /* The runtime gives a mount the mode of the image's folder below it, whatever was asked for. */
  chmod(path, 01777);
  /* The folder's own times would tell the next case that there was an earlier one. */
  utimensat(AT_FDCWD, path, (struct timespec[2]){{0}}, 0);
}

void wipe_scratch(void) {
  for (char **folder = scratch_folders; *folder; folder++) wipe(*folder);
}
