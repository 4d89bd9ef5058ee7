"""libclang, set up to read what gcc compiles. It has no type stubs."""

import glob
import importlib
from functools import cache
from pathlib import Path
from typing import Any

from portjudge_survey import Json

cindex: Any = importlib.import_module("clang.cindex")
Cursor = Any

UNSIGNED = {"CHAR_U", "UCHAR", "USHORT", "UINT", "ULONG", "ULONGLONG"}
SIGNED = {"CHAR_S", "SCHAR", "SHORT", "INT", "LONG", "LONGLONG"}

# Drivers include the same before a library's header.
PRELUDE = ["stdbool.h", "stddef.h", "stdint.h", "stdio.h"]


@cache
def contents(file: str) -> bytes:
    return Path(file).read_bytes()


def parse(file: str, flags: list[str]) -> tuple[Any, str | None]:
    """The translation unit, and its first error."""
    builtin = [f"-isystem{folder}" for folder in glob.glob("/usr/lib/gcc/*/*/include")]
    prelude = [f"-include{name}" for name in PRELUDE] if file.endswith(".h") else []
    unit = cindex.Index.create().parse(
        file, ["-xc", "-fparse-all-comments", "-w", "-ferror-limit=0", *builtin, *prelude, *flags]
    )
    # gcc's own headers use built-ins that clang lacks.
    errors = (
        each for each in unit.diagnostics if each.severity >= 3 and "/usr/lib/gcc/" not in str(each.location.file)
    )
    return unit, next((f"line {each.location.line}: {each.spelling}" for each in errors), None)


def type_of(written: Any) -> Json:
    """As `CType` in survey.ts."""
    real = written.get_canonical()
    kind = real.kind.name
    found = {"spelling": real.spelling.removeprefix("const "), "written": written.spelling}
    found["isConst"] = real.is_const_qualified()
    if kind in ("POINTER", "INCOMPLETEARRAY"):
        target = type_of(real.get_pointee() if kind == "POINTER" else real.get_array_element_type())
        target["isConst"] |= kind != "POINTER" and real.spelling.startswith("const ")
        return {**found, "kind": "pointer", "to": target}
    if kind == "ENUM":
        members = [each for each in real.get_declaration().get_children() if each.kind.name == "ENUM_CONSTANT_DECL"]
        return {**found, "kind": "enum", "members": {each.spelling: each.enum_value for each in members}}
    if kind in UNSIGNED | SIGNED:
        return {**found, "kind": "integer", "bits": 8 * real.get_size(), "isSigned": kind in SIGNED}
    return {
        **found,
        "kind": {"FLOAT": "float", "DOUBLE": "float", "BOOL": "boolean", "VOID": "void"}.get(kind, "other"),
    }
