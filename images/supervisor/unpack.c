/* `supervisor unpack FOLDER` writes the files that the host sends on stdin, since a judge has no tar. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The path follows, then the content. A mode of 0 is a symbolic link, whose content is its target. */
struct entry {
  uint32_t mode, path_bytes, content_bytes;
};

static void read_text(char text[PATH_MAX], uint32_t length) {
  if (length >= PATH_MAX || fread(text, 1, length, stdin) != length) errno = EINVAL, die("unpack");
  text[length] = '\0';
}

static void make_parents(char *path) {
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (mkdir(path, 0755) != 0 && errno != EEXIST) die(path);
    *slash = '/';
  }
}

static void write_file(const char *path, const struct entry *entry) {
  static char chunk[CHUNK_BYTES];
  FILE *file = fdopen(open(path, O_WRONLY | O_CREAT | O_EXCL, entry->mode), "w");
  if (!file) die(path);
  for (size_t left = entry->content_bytes, count; left > 0; left -= count) {
    count = fread(chunk, 1, left < sizeof chunk ? left : sizeof chunk, stdin);
    if (count == 0 || fwrite(chunk, 1, count, file) != count) die(path);
  }
  if (fclose(file) != 0) die(path);
}

int unpack(const char *folder) {
  if (chdir(folder) != 0) die(folder);
  for (struct entry entry; fread(&entry, sizeof entry, 1, stdin) == 1;) {
    char path[PATH_MAX], target[PATH_MAX];
    read_text(path, entry.path_bytes);
    make_parents(path);
    unlink(path);
    if (entry.mode != 0) {
      write_file(path, &entry);
    } else {
      read_text(target, entry.content_bytes);
      if (symlink(target, path) != 0) die(path);
    }
  }
  return 0;
}
