"""Imports a library, to learn by which public name each function is reached and what it takes."""

import importlib
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from portjudge_survey import Json

from .graph import Graph
from .modules import Module
from .shapes import annotated, observed

PASSING = ["position", "name", "rest", "keyword"]


@dataclass
class Export:
    module: str
    path: str
    function: Any
    # The class of a method, and whether a call needs an instance of it.
    owner: type | None = None
    needs_instance: bool = False


def key_of(value: Any) -> str:
    return f"{getattr(value, '__module__', '')}.{getattr(value, '__qualname__', '')}"


def exports_of(name: str, graph: Graph) -> Iterator[Export]:
    module = importlib.import_module(name)
    for attribute in getattr(module, "__all__", None) or list(vars(module)):
        value = getattr(module, attribute, None)
        if attribute.startswith("_") or key_of(value) not in graph.nodes:
            continue
        if not inspect.isclass(value):
            yield Export(name, attribute, value)
            continue
        for method, raw in vars(value).items():
            if not method.startswith("_") and inspect.isroutine(getattr(value, method, None)):
                yield Export(name, f"{attribute}.{method}", getattr(value, method), value, inspect.isfunction(raw))


def find_exports(graph: Graph, problems: list[str]) -> dict[str, Export]:
    """By the id of the definition. The shortest public name wins."""
    found: dict[str, Export] = {}
    for name in sorted(graph.modules, key=lambda name: (name.count("."), name)):
        if any(part.startswith("_") for part in name.split(".")):
            continue
        try:
            for export in exports_of(name, graph):
                if key_of(export.function) in graph.nodes:
                    found.setdefault(key_of(export.function), export)
        except BaseException as error:  # noqa: BLE001  A module may even exit while it is imported.
            problems.append(f"{name} does not import: {type(error).__name__}: {error}")
    return found


def parameter_of(parameter: inspect.Parameter, doc: str, graph: Graph, module: Module) -> Json:
    name, annotation = parameter.name, parameter.annotation
    if annotation is not parameter.empty:
        text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
        shapes = annotated(text, graph, module)
    else:
        told = re.search(rf":type {name}:(.+)|:param (\S+) {name}:|^\s*{name} \(([^),]+)", doc, re.MULTILINE)
        shapes = annotated(told[told.lastindex or 0], graph, module) if told else []
        shapes = [shape for shape in shapes if shape["type"] != "opaque"]
    found: Json = {"name": name, "passing": PASSING[parameter.kind], "shapes": shapes}
    found["isOptional"] = parameter.default is not parameter.empty
    try:
        value, shape = observed(parameter.default)
        return {**found, "default": {"value": value, "shape": shape}}
    except ValueError:
        return found


def parameters_of(value: Any, key: str, graph: Graph) -> list[Json]:
    parameters = inspect.signature(value).parameters.values()
    doc, module = inspect.getdoc(value) or "", graph.nodes[key][0]
    return [parameter_of(each, doc, graph, module) for each in parameters if each.kind != each.VAR_KEYWORD]


def describe(key: str, export: Export, graph: Graph) -> Json:
    found: Json = {"id": key, "module": export.module, "name": export.path}
    found["parameters"] = parameters_of(export.function, key, graph)[export.needs_instance :]
    found["isAsync"] = inspect.iscoroutinefunction(export.function) or inspect.isasyncgenfunction(export.function)
    if export.needs_instance:
        owner = key_of(export.owner)
        found["receiver"] = {"id": owner, "parameters": parameters_of(export.owner, owner, graph)}
    return found
