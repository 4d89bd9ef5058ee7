/* The floor of a case: `spawn COUNT PROGRAM ARGS...` starts the program COUNT times and reads its output. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
  for (int left = argc > 2 ? atoi(argv[1]) : 0; left > 0; left--) {
    static char output[65536];
    int ends[2], status;
    pid_t pid;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC) != 0) return 1;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (posix_spawn(&pid, argv[2], &actions, NULL, argv + 2, environ) != 0) return 1;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    while (read(ends[0], output, sizeof output) > 0) continue;
    close(ends[0]);
    if (waitpid(pid, &status, 0) != pid || status != 0) return 1;
  }
  return 0;
}
