"""Imports what a driver imports once, then runs the driver on each input in a fork of this process.

The request is one JSON value on stdin. The answer is one JSON line for each input.
"""

# ruff: noqa: S102, BLE001 - running a driver, however it ends, is this module's job

import ast
import atexit
import gc
import json
import os
import resource
import select
import signal
import sys
import types
from binascii import a2b_base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any

SCRATCH_FOLDERS = ("/tmp", "/dev/shm")


def memory_file(content: bytes = b"") -> int:
    fd = os.memfd_create("stream")
    os.pwrite(fd, content, 0)
    return fd


def drain(fd: int) -> bytes:
    content = os.pread(fd, os.lseek(fd, 0, os.SEEK_END), 0)
    os.close(fd)
    return content


def wipe(folder: str) -> None:
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            wipe(entry.path)
            os.rmdir(entry.path)
        else:
            os.unlink(entry.path)


class Forks:
    def __init__(self) -> None:
        with open(0, "rb", closefd=False) as stdin:
            self.request: dict[str, Any] = json.load(stdin)
        self.driver: str = self.request["driver"]
        self.answers = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.path[0] = os.path.dirname(self.driver)
        sys.argv = [self.driver]
        with open(self.driver, "rb") as file:
            self.tree = ast.parse(file.read(), self.driver)
        self.code = compile(self.tree, self.driver, "exec")

    def preload(self) -> None:
        """Runs only the driver's opening imports, since a later one may depend on what the driver does before it."""
        for statement in self.tree.body[0 if ast.get_docstring(self.tree) is None else 1 :]:
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                break
            try:
                exec(compile(ast.Module([statement], []), self.driver, "exec"), {})
            except BaseException:
                break
        sys.stdout.flush()
        # Freezing spares each fork from copying the pages that a collection would touch.
        gc.freeze()

    def answer(self, value: object) -> None:
        line = json.dumps(value).encode() + b"\n"
        while line:
            line = line[os.write(self.answers, line) :]

    def run_driver(self) -> int:
        """In a fork: does what the interpreter does with a script, and gives the exit code."""
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.driver
        code = 0
        try:
            exec(self.code, main.__dict__)
        except SystemExit as end:
            code = 0 if end.code in (None, 0) else 1
        except BaseException:
            code = 1
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        with suppress(ValueError, OSError):
            sys.stdout.flush()
        return code

    def fork(self, case: dict[str, Any], work: Callable[[], int]) -> bytes | None:
        """The stdout of `work` on a case, or None if it failed."""
        limits = self.request["limits"]
        stdin, stdout = memory_file(a2b_base64(case["stdin"])), memory_file()
        pid = os.fork()
        if pid == 0:
            try:
                os.setsid()
                os.close(self.answers)
                os.dup2(stdin, 0)
                os.dup2(stdout, 1)
                for kind, name in (
                    (resource.RLIMIT_CPU, "cpuSeconds"),
                    (resource.RLIMIT_FSIZE, "fileBytes"),
                    (resource.RLIMIT_DATA, "memoryBytes"),
                ):
                    resource.setrlimit(kind, (limits[name], limits[name]))
                sys.argv[1:] = case["args"]
                os._exit(work())
            finally:
                os._exit(1)
        ending = os.pidfd_open(pid)
        select.select([ending], [], [], limits["wallSeconds"])
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        os.close(ending)
        os.close(stdin)
        for folder in SCRATCH_FOLDERS:
            wipe(folder)
        output = drain(stdout)
        return output if status == 0 else None
