"""Imports what a driver imports once, then runs the driver on each input in a fork of this process.

The request is the first line of stdin, in JSON. Each answer is a JSON line too.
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
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

SCRATCH_FOLDERS = ("/tmp", "/dev/shm")

# A fork is replaced after this many inputs, so that what a driver leaks stays small.
MOST_SHARING = 200

Case = dict[str, Any]
Run = dict[str, Any]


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


def is_unexpected(case: Case, run: Run) -> bool:
    return bool(run["digest"] != case.get("expected", run["digest"]))


def renew_streams(stdin: bytes) -> int:
    """Gives the process the standard streams of a fresh interpreter. Its stdout goes to the file that is returned."""
    source, sink = memory_file(stdin), memory_file()
    os.dup2(source, 0)
    os.dup2(sink, 1)
    os.close(source)
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w")]):
        first = getattr(sys, f"__{name}__")
        stream = open(number, mode, encoding=first.encoding, errors=first.errors, newline="\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
    return sink


class Forks:
    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.request: dict[str, Any] = json.loads(self.requests.readline())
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

    def fork(self, case: Case, work: Callable[[], int], times: int = 1) -> bytes | None:
        """The stdout of `work` on a case, or None if it failed. It gets so many `times` a case's time."""
        limits = dict(self.request["limits"])
        limits["cpuSeconds"] *= times
        stdin, stdout = memory_file(a2b_base64(case["stdin"])), memory_file()
        pid = os.fork()
        if pid == 0:
            try:
                os.setsid()
                os.close(self.answers)
                os.close(self.requests.fileno())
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
        select.select([ending], [], [], limits["wallSeconds"] * times)
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        os.close(ending)
        os.close(stdin)
        for folder in SCRATCH_FOLDERS:
            wipe(folder)
        output = drain(stdout)
        return output if status == 0 else None

    def run_each(self, cases: list[Case], report: int, run: Callable[[], Run]) -> int:
        """In a fork: reports a line for each case, up to the first whose output is not the expected one."""
        for index, case in enumerate(cases):
            sink = renew_streams(a2b_base64(case["stdin"])) if index > 0 else os.dup(1)
            sys.argv[1:] = case["args"]
            signal.setitimer(signal.ITIMER_PROF, case.get("cpuSeconds", self.request["limits"]["cpuSeconds"]))
            result = run()
            signal.setitimer(signal.ITIMER_PROF, 0)
            stdout = drain(sink)
            result["digest"] = sha256(stdout).hexdigest() if result.pop("code") == 0 else None
            os.write(report, json.dumps(result).encode() + b"\n")
            if is_unexpected(case, result):
                break
            for folder in SCRATCH_FOLDERS:
                wipe(folder)
        return 0

    def share(self, cases: list[Case], run: Callable[[], Run], most: int = MOST_SHARING) -> Iterator[Run]:
        """What `run` gives for each case, with the `digest` of its stdout in place of its exit `code`.

        Up to `most` cases share a fork, which is many times quicker because the library's caches stay warm. One may
        leave state that changes the next, so a case that is killed or misses its `expected` digest is run again as the
        first of a new fork.
        """
        while cases:
            batch, report = cases[:most], memory_file()
            self.fork(batch[0], partial(self.run_each, batch, report, run), len(batch))
            runs: list[Run] = [json.loads(line) for line in drain(report).split(b"\n")[:-1]]
            if len(runs) > 1 and is_unexpected(batch[len(runs) - 1], runs[-1]):
                runs.pop()
            runs = runs or [{"digest": None}]
            yield from runs
            cases = cases[len(runs) :]
