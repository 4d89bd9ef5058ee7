"""Runs a check script step by step, and reports each step as a line of JSON.

Reads {"opening", "steps", "echo"} from stdin. With "echo" a step is a docstring's example, and what it prints is kept.
A step that is not reported has not passed, so leaving early gains nothing.
"""

import contextlib
import io
import json
import linecache
import os
import sys
import traceback
from typing import Any

KEPT_CHARACTERS = 4000

namespace: dict[str, Any] = {}


def lend(module: dict[str, Any], names: list[str]) -> None:
    """The script imports more than the module does, and a candidate may count on that wherever it is placed."""
    for name in names:
        if name in namespace and not name.startswith("__"):
            module.setdefault(name, namespace[name])


def execute(code: str, name: str, mode: str) -> dict[str, Any]:
    linecache.cache[name] = (len(code), None, code.splitlines(True), name)
    try:
        exec(compile(code + "\n", name, mode), namespace)  # noqa: S102
    except BaseException as error:  # noqa: BLE001 - SystemExit fails a step like any other
        frames = error.__traceback__ and error.__traceback__.tb_next
        text = "".join(traceback.format_exception(type(error), error, frames))
        # pytest.raises reports with an exception of its own.
        is_wrong = isinstance(error, AssertionError) or type(error).__name__ == "Failed"
        return {"error": text[-KEPT_CHARACTERS:], "isWrong": is_wrong}
    return {}


def main() -> None:
    job = json.load(sys.stdin)
    report, complaints = (os.fdopen(os.dup(stream), "w", errors="replace") for stream in (1, 2))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    process, leave, encode = os.getpid(), os._exit, json.dumps

    opening = execute(job["opening"], "<module>", "exec")
    if opening:
        print(opening["error"], file=complaints, flush=True)
        leave(1)
    for index, code in enumerate(job["steps"]):
        if job["echo"]:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                step = execute(code, f"<example {index + 1}>", "single")
            step["printed"] = printed.getvalue()[:KEPT_CHARACTERS]
        else:
            step = execute(code, f"<test {index + 1}>", "exec")
        if os.getpid() != process:
            break
        print(encode(step), file=report, flush=True)
    # Threads that a test left behind must not hold up the end.
    leave(0)


main()
