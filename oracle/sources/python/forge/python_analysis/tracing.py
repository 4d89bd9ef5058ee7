"""Runs a library's doctests and tests, and notes the arguments that its functions are called with."""

import contextlib
import doctest
import inspect
import json
import os
import signal
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import IO, Any

from portjudge_survey import Definition, Json

from .exports import Export, key_of
from .graph import Graph
from .shapes import observed

TOOL = 3
MAX_CALLS = 150


def watch(functions: dict[str, Any], origin: str, log: IO[str]) -> None:
    keys = {getattr(inspect.unwrap(function), "__code__", None): key for key, function in functions.items()}
    seen: dict[str, set[str]] = defaultdict(set)

    def started(code: CodeType, _offset: int) -> object:
        key, given, values = keys[code], sys._getframe(1).f_locals, {}
        for name, parameter in inspect.signature(functions[key]).parameters.items():
            value = given.get(name, parameter.default)
            if name in ("self", "cls") or value is parameter.default or parameter.kind == parameter.VAR_KEYWORD:
                continue
            try:
                plain, shape = observed(list(value) if parameter.kind == parameter.VAR_POSITIONAL else value)
            except (ValueError, RecursionError):
                return None
            values[name] = {"value": plain, "shape": shape}
        line = json.dumps({"id": key, "from": origin, "values": values})
        if line not in seen[key]:
            seen[key].add(line)
            print(line, file=log, flush=True)
        return sys.monitoring.DISABLE if len(seen[key]) >= MAX_CALLS else None

    sys.monitoring.use_tool_id(TOOL, "forge")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_START, started)
    for code in filter(None, keys):
        sys.monitoring.set_local_events(TOOL, code, sys.monitoring.events.PY_START)


def traced(functions: dict[str, Any], origin: str, seconds: int, work: Callable[[], object]) -> list[Json]:
    """In a child, which may crash, hang or spoil the library's state. What it saw until then counts."""
    with tempfile.TemporaryFile("w+") as log:
        if (child := os.fork()) == 0:
            try:
                signal.alarm(seconds)
                watch(functions, origin, log)
                work()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        log.seek(0)
        return [json.loads(line) for line in log if line.endswith("\n")]


def run_examples(text: str, scope: dict[str, Any]) -> None:
    with contextlib.suppress(ValueError):
        for example in doctest.DocTestParser().get_examples(text):
            with contextlib.suppress(Exception, SystemExit):
                exec(example.source, scope)  # noqa: S102


def trace_calls(
    graph: Graph, definitions: list[Definition], exports: dict[str, Export], project: Path, readme: str
) -> list[Json]:
    functions = {key: export.function for key, export in exports.items()}
    functions |= {key_of(each.owner): vars(each.owner).get("__init__", len) for each in exports.values() if each.owner}
    loaded = {name: sys.modules[name] for name in graph.modules if name in sys.modules}
    tops = {name: module for name, module in loaded.items() if "." not in name}
    common = {name: value for module in tops.values() for name, value in vars(module).items()} | tops

    def examples() -> None:
        for definition in definitions:
            if module := loaded.get(graph.nodes[definition.id][0].name):
                run_examples(definition.doc, common | vars(module))
        readmes = [file.read_text(errors="replace") for file in sorted(project.glob("README*")) if file.is_file()]
        for text in [*readmes, readme]:
            run_examples(text, dict(common))

    def tests() -> None:
        files = sorted({str(file) for pattern in ("test*.py", "*_test.py") for file in project.rglob(pattern)})
        if files:
            os.chdir(project)
            sys.path += ["/opt/tools", str(project)]
            options = ["-qq", "--tb=no", "--assert=plain", "-c", os.devnull, "--rootdir=.", "-p", "no:cacheprovider"]
            __import__("pytest").main([*options, "--import-mode=importlib", "--continue-on-collection-errors", *files])

    return traced(functions, "docstring", 10, examples) + traced(functions, "tests", 20, tests)
