"""The symbol and call graph of a Python library."""

import ast
import copy
from collections import defaultdict

from portjudge_survey import Definition

from .modules import Module, bound_names, statements

Function = ast.FunctionDef | ast.AsyncFunctionDef
DECISIONS = (ast.If, ast.IfExp, ast.For, ast.While, ast.ExceptHandler, ast.comprehension, ast.BoolOp, ast.match_case)
BUILTIN_METHODS = {name for kind in (str, bytes, list, dict, set, int) for name in dir(kind)}


def dotted(node: ast.AST | None) -> str | None:
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def header(node: Function | ast.ClassDef) -> str:
    bare = copy.copy(node)
    bare.body, bare.decorator_list = [ast.Pass()], []
    return ast.unparse(bare).removesuffix("pass").rstrip()


def result_of(node: Function) -> str:
    inner = list(ast.walk(node))
    if any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in inner):
        return "computed"
    values = [part.value for part in inner if isinstance(part, ast.Return) and part.value]
    if not values:
        return "none"
    is_fixed = all(isinstance(value, ast.Constant) for value in values) and len(set(map(ast.dump, values))) == 1
    return "constant" if is_fixed and not any(isinstance(part, ast.Raise) for part in inner) else "computed"


def forwarded(node: Function) -> str | None:
    """The callee, if the body only hands its arguments on."""
    body = node.body[1:] if ast.get_docstring(node) else node.body
    if len(body) != 1 or not isinstance(body[0], ast.Return) or not isinstance(call := body[0].value, ast.Call):
        return None
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    return dotted(call.func) if all(isinstance(part, (ast.Name, ast.Constant, ast.Starred)) for part in given) else None


class Graph:
    def __init__(self, modules: dict[str, Module]) -> None:
        self.modules = modules
        self.nodes: dict[str, tuple[Module, ast.stmt]] = {}
        self.methods: dict[str, list[str]] = defaultdict(list)
        for module in modules.values():
            for name, node in module.bound.items():
                self.nodes[f"{module.name}.{name}"] = (module, node)
                for member in statements(node.body) if isinstance(node, ast.ClassDef) else []:
                    for key in bound_names(member):
                        self.nodes[f"{module.name}.{name}.{key}"] = (module, member)
                        self.methods[key].append(f"{module.name}.{name}.{key}")

    def resolve(self, module: Module, name: str, depth: int = 0) -> str | None:
        """The id of a definition, or else the full name of something outside the library."""
        head, _, rest = name.partition(".")
        if head in module.bound:
            member = f"{module.name}.{head}.{rest.partition('.')[0]}"
            return member if member in self.nodes else f"{module.name}.{head}"
        if depth > 8:
            return None
        if head not in module.imported:
            stars = (
                self.resolve(self.modules[star], name, depth + 1) for star in module.starred if star in self.modules
            )
            return next(filter(None, stars), None)
        parts = [*module.imported[head].split("."), *filter(None, rest.split("."))]
        for cut in range(len(parts) - 1, 0, -1):
            if owner := self.modules.get(".".join(parts[:cut])):
                return self.resolve(owner, ".".join(parts[cut:]), depth + 1)
        return ".".join(parts)

    def member(self, owner: str, name: str, depth: int = 0) -> str | None:
        if f"{owner}.{name}" in self.nodes:
            return f"{owner}.{name}"
        module, node = self.nodes.get(owner, (None, None))
        if module is None or not isinstance(node, ast.ClassDef) or depth > 8:
            return None
        bases = (self.resolve(module, dotted(base) or "") or "" for base in node.bases)
        return next(filter(None, (self.member(base, name, depth + 1) for base in bases)), None)

    def reference(self, key: str, name: str, local: set[str]) -> str | None:
        head, *rest = name.split(".")
        if head in ("self", "cls") and rest:
            return self.member(key.rpartition(".")[0], rest[0])
        if head not in local:
            return self.resolve(self.nodes[key][0], name) or head
        # The class of a local is unknown, so only a method name that is unique in the library gives an edge.
        owners = self.methods.get(rest[-1], []) if rest and rest[-1] not in BUILTIN_METHODS else []
        return owners[0] if len(owners) == 1 else None

    def definition(self, key: str) -> Definition:
        module, node = self.nodes[key]
        first = min([node.lineno, *(decorator.lineno for decorator in getattr(node, "decorator_list", []))])
        last = node.end_lineno or first
        found = Definition(key, "variable", module.file, first, last, "\n".join(module.lines[first - 1 : last]))
        if isinstance(node, (Function, ast.ClassDef)):
            found.signature, found.doc = header(node), ast.get_docstring(node) or ""
        if isinstance(node, ast.ClassDef):
            found.kind = "class"
            bases = (self.resolve(module, dotted(base) or "") for base in node.bases)
            found.uses = [use for use in (*bases, self.member(key, "__init__")) if use and use in self.nodes]
            return found
        self.scan(found, list(ast.walk(node)))
        if isinstance(node, Function):
            found.kind, found.result, callee = "function", result_of(node), forwarded(node)
            target = callee and self.reference(key, callee, set())
            found.forwards = target if target in self.nodes else callee
        return found

    def scan(self, found: Definition, inner: list[ast.AST]) -> None:
        local = {part.arg for part in inner if isinstance(part, ast.arg)}
        local |= {part.id for part in inner if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        names = {self.reference(found.id, name, local) for name in filter(None, map(dotted, inner))} - {found.id}
        found.uses = sorted(name for name in names if name and name in self.nodes)
        found.outside = sorted(name for name in names if name and name not in self.nodes)
        found.decisions = sum(isinstance(part, DECISIONS) for part in inner)
        for part in inner:
            if isinstance(part, ast.Constant) and part.value != found.doc:
                found.note_literal(part.value)
            elif isinstance(part, ast.Raise):
                raised = dotted(part.exc.func if isinstance(part.exc, ast.Call) else part.exc)
                if raised and raised not in local:
                    found.raises.append(raised.rpartition(".")[2])
