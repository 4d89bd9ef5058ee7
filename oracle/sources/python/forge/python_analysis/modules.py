"""Finds a library's modules and what each binds at its top level, without running them."""

import ast
import importlib.metadata
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from portjudge_survey import Json

NOT_LIBRARY = re.compile(r"(^|\.)(tests?|test_\w+|\w+_test|conftest|setup|__main__)(\.|$)")


@dataclass
class Module:
    name: str
    file: str
    lines: list[str]
    tree: ast.Module
    bound: dict[str, ast.stmt] = field(default_factory=dict)
    # The dotted name that each imported name stands for.
    imported: dict[str, str] = field(default_factory=dict)
    starred: list[str] = field(default_factory=list)

    def report(self) -> Json:
        imports = [node for node in statements(self.tree.body) if isinstance(node, (ast.Import, ast.ImportFrom))]
        found = {"name": self.name, "file": self.file, "text": "\n".join(self.lines)}
        return {**found, "imports": list(dict.fromkeys(map(ast.unparse, imports)))}


def installed_files(distribution: str) -> tuple[Path, list[str]]:
    found = importlib.metadata.distribution(distribution)
    return Path(str(found.locate_file(""))), [str(file) for file in found.files or []]


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Also those under `if` and `try`, where the first alternative comes last and so wins."""
    for node in body:
        if isinstance(node, ast.If):
            yield from statements(node.orelse + node.body)
        elif isinstance(node, ast.Try):
            yield from statements([inner for handler in node.handlers for inner in handler.body] + node.body)
        else:
            yield node


def bound_names(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, ast.Assign):
        targets = node.targets
    elif isinstance(node, ast.AnnAssign) and node.value:
        targets = [node.target]
    else:
        return []
    parts = [part for target in targets for part in ast.walk(target)]
    return [part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]


def note_import(module: Module, node: ast.Import | ast.ImportFrom) -> None:
    for alias in node.names:
        if isinstance(node, ast.Import):
            top = alias.name.split(".")[0]
            module.imported[alias.asname or top] = alias.name if alias.asname else top
            continue
        package = module.file.split("/")[: -node.level] if node.level else []
        origin = ".".join([*package, *([node.module] if node.module else [])])
        if alias.name == "*":
            module.starred.append(origin)
        else:
            module.imported[alias.asname or alias.name] = f"{origin}.{alias.name}"


def read_modules(root: Path, files: list[str], problems: list[str]) -> dict[str, Module]:
    modules = {}
    for file in sorted(files):
        name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if not file.endswith(".py") or NOT_LIBRARY.search(name) or not all(map(str.isidentifier, name.split("."))):
            continue
        try:
            with tokenize.open(root / file) as stream:
                text = stream.read()
            module = modules[name] = Module(name, file, text.split("\n"), ast.parse(text, file))
        except (SyntaxError, ValueError) as error:
            problems.append(f"{file} does not parse: {error}")
            continue
        for node in ast.walk(module.tree):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                note_import(module, node)
        for statement in statements(module.tree.body):
            module.bound.update(dict.fromkeys(bound_names(statement), statement))
    return modules
