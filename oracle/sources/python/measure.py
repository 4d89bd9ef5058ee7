"""Answers with the lines and branches, by file, that coverage.py sees each input execute.

The request's `question` may ask instead for the `files` that are measured, or for their `totals` or `functions`.
"""

import ast
import contextlib
import importlib.machinery
import importlib.metadata
import importlib.util
import json
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from forks import Forks, drain, memory_file

forks = Forks()
request = forks.request

# The tools are last on the path, and only during this import, so that they hide no module of the library.
sys.path.append(request["tools"])
from coverage import Coverage, CoverageException  # type: ignore[import-not-found]
from coverage.python import PythonFileReporter  # type: ignore[import-not-found]

sys.path.pop()

Arc = tuple[int, int]
Points = dict[str, list[Any]]


def module_files(name: str) -> dict[str, str]:
    """The files of a module or package, found without importing it."""
    top, *rest = name.split(".")
    spec = importlib.util.find_spec(top)
    if spec is None:
        return {}
    found = {}
    for root in map(Path, spec.submodule_search_locations or [spec.origin or ""]):
        part = root.joinpath(*rest)
        for path in part.rglob("*.py") if part.is_dir() else [part.with_suffix(".py")]:
            if path.is_file():
                found[str(path)] = str(path.relative_to(root.parent))
    return found


def measured_files() -> dict[str, str]:
    """The library's files, each with the name that reports give it."""
    where = request["where"]
    if "modules" in where:
        found = {path: name for module in where["modules"] for path, name in module_files(module).items()}
    elif "folder" in where:
        found = {str(path): str(path.relative_to(where["folder"])) for path in Path(where["folder"]).rglob("*.py")}
    elif "distribution" in where:
        owned = [
            file for each in importlib.metadata.distributions(name=where["distribution"]) for file in each.files or []
        ]
        found = {str(file.locate()): str(file) for file in owned if file.suffix == ".py" and ".." not in file.parts}
    else:
        found = {forks.driver: os.path.basename(forks.driver)}
    return {os.path.realpath(path): name for path, name in found.items() if "tests" not in Path(name).parts[:-1]}


files = measured_files()
coverage = Coverage(data_file=None, config_file=False, branch=True)
coverage.clear_exclude()


@cache
def analyse(path: str) -> tuple[PythonFileReporter, set[int], set[Arc]]:
    """What a case could execute. In a library that is only what functions hold, since the rest runs on import."""
    reporter = PythonFileReporter(path, coverage)
    try:
        lines, exits = reporter.lines(), reporter.exit_counts()
    except (CoverageException, SyntaxError, ValueError):  # Not Python 3, so no case executes it.
        return reporter, set(), set()
    if path != forks.driver:
        nodes = ast.walk(ast.parse(reporter.source()))
        bodies = [node.body for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
        lines = lines & {line for body in bodies for line in range(body[0].lineno, (body[-1].end_lineno or 0) + 1)}
    return reporter, lines, {arc for arc in reporter.arcs() if arc[0] in lines and exits[arc[0]] > 1}


def points(lines: set[int], branches: set[Arc]) -> Points:
    return {"lines": sorted(lines), "branches": sorted(branches)}


def executed(path: str, arcs: list[Arc]) -> Points:
    reporter, lines, branches = analyse(path)
    if not lines:
        return points(set(), set())
    reached = reporter.translate_lines({line for arc in arcs for line in arc if line > 0})
    return points(lines & reached, branches & reporter.translate_arcs([(start, end) for start, end in arcs]))


class Tally:
    """Takes the place of coverage.py's database, which would cost more than most cases do."""

    def __init__(self) -> None:
        self.arcs: dict[str, list[Arc]] = {}
        self.imports = 0

    def add_arcs(self, found: dict[str, list[Arc]]) -> None:
        for path, arcs in found.items():
            if self.imports == 0 and path in files:
                self.arcs.setdefault(path, []).extend(arcs)

    def add_file_tracers(self, _tracers: object) -> None:
        pass


def trace(report: int) -> int:
    """In a fork: runs the driver, and sets aside what a late import executes."""
    tally, collector = Tally(), coverage._collector
    collector.covdata = tally
    load = importlib.machinery.SourceFileLoader.exec_module

    def exec_module(loader: Any, module: ModuleType) -> None:
        collector.flush_data()
        tally.imports += 1
        try:
            load(loader, module)
        finally:
            collector.flush_data()
            tally.imports -= 1

    importlib.machinery.SourceFileLoader.exec_module = exec_module  # type: ignore[method-assign, assignment]
    collector.start()
    forks.run_driver()
    collector.stop()
    collector.flush_data()
    os.pwrite(report, json.dumps(tally.arcs).encode(), 0)
    return 0


def measure(case: dict[str, Any]) -> dict[str, Points]:
    report = memory_file()
    has_ended = forks.fork(case, lambda: trace(report)) is not None
    text = drain(report)
    return {
        files[path]: executed(path, arcs)
        for path, arcs in (json.loads(text) if has_ended and text else {}).items()
        if arcs
    }


def functions(node: ast.AST, file: str, prefix: str = "") -> Iterator[dict[str, Any]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield {"name": prefix + child.name, "file": file, "first": child.body[0].lineno, "last": child.end_lineno}
        is_named = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        yield from functions(child, file, f"{prefix}{getattr(child, 'name', '')}." if is_named else prefix)


if request["question"] == "files":
    forks.answer(sorted(files.values()))
elif request["question"] == "functions":
    for path, name in files.items():
        with contextlib.suppress(SyntaxError, ValueError):
            forks.answer(list(functions(ast.parse(Path(path).read_bytes()), name)))
elif request["question"] == "totals":
    for path, name in files.items():
        forks.answer({name: points(*analyse.__wrapped__(path)[1:])})
else:
    coverage.set_option("run:include", sorted({os.path.join(os.path.dirname(path), "*") for path in files}))
    # Sets coverage.py up once, for all forks.
    coverage.start()
    coverage.stop()
    forks.preload()
    for case in request["inputs"]:
        forks.answer(measure(case))
