"""Turns annotations and live values into shapes, as shape.ts defines them."""

import ast
import datetime
import decimal
import math
from typing import Any

from portjudge_survey import Json

from .graph import Graph, dotted
from .modules import Module

NAMES = {
    "string": "str string text anystr unicode",
    "integer": "int integer supportsint supportsindex",
    "float": "float number real supportsfloat",
    "boolean": "bool boolean",
    "bytes": "bytes bytearray bytestring buffer",
    "null": "none nonetype",
    "list": "list sequence iterable collection mutablesequence",
    "tuple": "tuple",
    "set": "set frozenset abstractset",
    "dict": "dict mapping mutablemapping",
    "date": "date",
    "datetime": "datetime",
    "timedelta": "timedelta",
    "decimal": "decimal",
    "unknown": "any object hashable typevar",
}
TYPES = {name: kind for kind, names in NAMES.items() for name in names.split()}
MAX_ITEMS = 60


def annotated(node: ast.expr | str, graph: Graph, module: Module, depth: int = 0) -> list[Json]:
    """Read as text, since an annotation may name what exists only for a type checker."""

    def inner(*parts: ast.expr | str, where: Module = module) -> list[Json]:
        return [shape for part in parts for shape in annotated(part, graph, where, depth + 1)]

    if depth > 8:
        return []
    if isinstance(node, str):
        try:
            return inner(ast.parse(node.strip(), mode="eval").body)
        except (SyntaxError, ValueError):
            return []
    if isinstance(node, ast.Constant):
        return [] if node.value is ... else inner(str(node.value)) if node.value else [{"type": "null"}]
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        return inner(node.left, node.right) if isinstance(node, ast.BinOp) else inner(*node.values)
    base = node.value if isinstance(node, ast.Subscript) else node.func if isinstance(node, ast.Call) else node
    full = dotted(base) or ""
    name = full.rpartition(".")[2].lower()
    given = [] if not isinstance(node, ast.Subscript) else list(getattr(node.slice, "elts", [node.slice]))
    if name in ("union", "optional", "annotated"):
        return inner(*given[: 1 if name == "annotated" else None]) + [{"type": "null"}] * (name == "optional")
    if name == "literal":
        values = [part.value for part in given if isinstance(part, ast.Constant) and isinstance(part.value, (str, int))]
        return [{"type": "choice", "values": values}] if values else []
    where, alias = graph.nodes.get(graph.resolve(module, full) or "", (module, None))
    if isinstance(alias, (ast.Assign, ast.AnnAssign)) and alias.value:
        return inner(alias.value, where=where)
    if alias or name not in TYPES:
        return [{"type": "unknown"}] if len(name.strip("_")) == 1 else [{"type": "opaque", "name": full}]
    return [{"type": TYPES[name], "items": inner(*(given[1:] if TYPES[name] == "dict" else given))}]


def observed(value: Any) -> tuple[Any, Json]:
    """A value as JSON, and its shape. Raises ValueError if a port could not read it."""
    kind = type(value)
    plain: Any
    if kind in (list, tuple, set, dict) and len(value) <= MAX_ITEMS:
        if kind is dict and not all(type(key) is str for key in value):
            raise ValueError("keys")
        parts = list(
            map(observed, value.values() if kind is dict else sorted(value, key=repr) if kind is set else value)
        )
        items, plain = list({repr(shape): shape for _, shape in parts}.values()), [part for part, _ in parts]
        return dict(zip(value, plain)) if kind is dict else plain, {"type": kind.__name__, "items": items}
    if kind in (int, float) and abs(value) < 2**53 and math.isfinite(value) or kind in (bool, type(None)):
        plain = value
    elif kind in (str, bytes) and len(value) <= 400:
        plain = value.encode().decode() if kind is str else value.decode("latin-1")
    elif kind is datetime.date or kind is datetime.datetime and value.tzinfo is None:
        plain = value.isoformat()[:19]
    elif kind is datetime.timedelta:
        plain = value.total_seconds()
    elif kind is decimal.Decimal:
        plain = str(value)
    else:
        raise ValueError(kind.__name__)
    return plain, {"type": TYPES[kind.__name__.lower()]}
