"""Runs jobs on a library whose mutants are behind switches. The first answer is the marks that its import made."""

import builtins
import json
import os
import signal
import time
from hashlib import sha256
from typing import Any

from forks import Forks, drain, memory_file

active: set[int] = set()
marks: dict[int, int] = {}


def is_on(mutant: int, differs: object = True) -> bool:
    if not differs:
        marks.setdefault(mutant, 1)
        return False
    marks[mutant] = 2
    return mutant in active


def force(mutant: int, condition: object, forced: bool) -> bool:
    value = bool(condition)
    return forced if is_on(mutant, value != forced) else value


def marks_text() -> str:
    return "".join(str(marks.get(mutant, 0)) for mutant in range(max(marks, default=-1) + 1))


def run(case: dict[str, Any], on: list[int], cpu_seconds: float) -> dict[str, Any]:
    report = memory_file()

    def work() -> int:
        active.update(on)
        marks.clear()
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        code = forks.run_driver()
        if not on:
            os.pwrite(report, json.dumps([time.process_time(), marks_text()]).encode(), 0)
        return code

    stdout = forks.fork(case, work)
    used, marked = json.loads(drain(report) or b'[0, ""]')
    return {"digest": None if stdout is None else sha256(stdout).hexdigest(), "cpuSeconds": used, "marks": marked}


vars(builtins).update(_portjudge_on=is_on, _portjudge_force=force)
forks = Forks()
forks.preload()
forks.answer(marks_text())
cases = iter(forks.request["inputs"])
for job in forks.request["jobs"]:
    runs: list[dict[str, Any]] = []
    for step, case in [(step, next(cases)) for step in job["steps"]]:
        runs.append(run(case, job["on"], step["cpuSeconds"]))
        if runs[-1]["digest"] != step.get("expected", runs[-1]["digest"]):
            break
    forks.answer(runs)
