"""Reads a request on stdin and prints the survey."""

import importlib.metadata
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from portjudge_survey import Json

from .exports import describe, find_exports
from .graph import Graph
from .modules import installed_files, read_modules
from .tracing import trace_calls

PAGES = [f"{folder}/**/*.{ending}" for folder in ("doc", "docs") for ending in ("md", "rst")]


def survey(request: Json) -> Json:
    problems: list[str] = []
    licence, readme = None, ""
    project = Path(request["project"])
    if distribution := request.get("distribution"):
        root, files = installed_files(distribution)
        metadata = importlib.metadata.metadata(distribution)
        licence = metadata.get("License-Expression") or metadata.get("License")
        readme = metadata.get("Description") or ""
    else:
        root = Path(request["src"])
        files = [str(file.relative_to(root)) for file in root.rglob("*.py")]
        sys.path.insert(0, str(root))
    graph = Graph(read_modules(root, files, problems))
    definitions = [graph.definition(key) for key in graph.nodes]
    exports = find_exports(graph, problems)
    callables = []
    for key, export in exports.items():
        try:
            callables.append(describe(key, export, graph))
        except (ValueError, TypeError) as error:
            problems.append(f"{key} has no signature: {error}")
    return {
        "license": licence,
        "hasReadme": bool(readme.strip()),
        "pages": [glob for glob in PAGES if any(project.glob(glob))],
        "definitions": list(map(asdict, definitions)),
        "callables": callables,
        "calls": trace_calls(graph, definitions, exports, project, readme),
        "modules": [module.report() for module in graph.modules.values()],
        "problems": problems,
    }


if __name__ == "__main__":
    # Whatever the library prints goes to stderr.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    json.dump(survey(json.load(sys.stdin)), answer)
    answer.close()
    os._exit(0)
