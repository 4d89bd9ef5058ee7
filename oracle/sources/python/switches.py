"""Runs jobs on a library whose mutants are behind switches.

The first answer is the marks that its import made. Each further line of stdin is a list of jobs, and gets one answer.
"""

import builtins
import gc
import json
import os
import re
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from forks import MOST_SHARING, Case, Forks, Run, drain, is_unexpected, memory_file

WARMING_CASES = 20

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


def run_with(on: list[int]) -> Run:
    active.update(on)
    marks.clear()
    start = time.process_time()
    code = forks.run_driver()
    return {"code": code} if on else {"code": code, "cpuSeconds": time.process_time() - start, "marks": marks_text()}


def run_job(job: dict[str, Any]) -> Iterator[Run]:
    runs = forks.share(job["inputs"], partial(run_with, job["on"]), MOST_SHARING if job["mayShare"] else 1)
    for case, run in zip(job["inputs"], runs, strict=True):
        yield {"cpuSeconds": 0, "marks": ""} | run
        if job["endsAtDifference"] and is_unexpected(case, run):
            break


def compile_patterns(cases: list[Case]) -> None:
    """Compiles the regular expressions that these cases use, since every fork would otherwise do so again."""
    report = memory_file()

    def work() -> int:
        forks.run_each(cases, memory_file(), partial(run_with, []))
        keys = [key[1:] for key in vars(re)["_cache"] if key[0] is str]
        os.write(report, json.dumps(keys).encode())
        return 0

    forks.fork(cases[0], work, len(cases))
    for pattern, flags in json.loads(drain(report) or b"[]"):
        re.compile(pattern, flags)
    gc.freeze()


vars(builtins).update(_portjudge_on=is_on, _portjudge_force=force)
forks = Forks()
forks.preload()
forks.answer(marks_text())
for number, jobs in enumerate(map(json.loads, forks.requests)):
    if number == 0:
        compile_patterns(jobs[0]["inputs"][:WARMING_CASES])
    forks.answer([list(run_job(job)) for job in jobs])
