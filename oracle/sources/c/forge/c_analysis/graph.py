"""The symbol and call graph of C files."""

import ast
import contextlib
import re
import textwrap

from portjudge_survey import Definition

from .clang import Cursor, contents

KINDS = {"FUNCTION_DECL": "function", "VAR_DECL": "variable"}
KINDS |= dict.fromkeys(["STRUCT_DECL", "UNION_DECL", "ENUM_DECL", "TYPEDEF_DECL"], "class")
DECISIONS = {"IF_STMT", "FOR_STMT", "WHILE_STMT", "DO_STMT", "CASE_STMT", "CONDITIONAL_OPERATOR"}
PLAIN = {"UNEXPOSED_EXPR", "DECL_REF_EXPR", "INTEGER_LITERAL", "CSTYLE_CAST_EXPR", "PAREN_EXPR", "TYPE_REF"}
COMMENT_AFTER = re.compile(rb"[^;\n{]*;[ \t]*\r?\n?[ \t]*(/\*(?:(?!\*/).)*\*/)[ \t]*\r?\n[ \t]*\r?\n", re.DOTALL)


def doc_of(cursor: Cursor) -> str:
    """The comment right above a declaration, or else one that clings to its end, as in zlib.h."""
    text = contents(cursor.location.file.name)
    above = text[: text.rfind(b"\n", 0, cursor.extent.start.offset) + 1].splitlines()[-1:]
    after = (
        None if re.search(rb"\*/\s*$|^\s*//", b"".join(above)) else COMMENT_AFTER.match(text, cursor.extent.end.offset)
    )
    try:
        comment = after[1].decode(errors="replace") if after else cursor.raw_comment or ""
    except UnicodeDecodeError:
        return ""
    bare = re.sub(r"(?m)^[ \t]*(/\*[*!<]*|//[/!<]*|\*+(?!/))|\*+/[ \t]*$", "", comment.replace("\r", ""))
    return "" if re.search(r"(?i)copyright|SPDX-", bare) else textwrap.dedent(bare).strip()


def signature_of(cursor: Cursor) -> str:
    parameters = ", ".join(f"{each.type.spelling} {each.spelling}".strip() for each in cursor.get_arguments())
    return f"{cursor.result_type.spelling} {cursor.spelling}({parameters or 'void'});".replace("* ", "*")


def key_of(cursor: Cursor, root: str) -> str:
    """A static's id holds its file, unless that is a header."""
    file = cursor.location.file.name if cursor.location.file else ""
    is_static = cursor.linkage.name == "INTERNAL" and not file.endswith(".h")
    return f"{file.removeprefix(root + '/')}:{cursor.spelling}" if is_static else str(cursor.spelling)


def note_literal(found: Definition, cursor: Cursor) -> None:
    start, end = cursor.extent.start, cursor.extent.end
    text = contents(start.file.name)[start.offset : end.offset].decode(errors="replace") if start.file else ""
    with contextlib.suppress(ValueError, SyntaxError):
        found.note_literal(ast.literal_eval(text.rstrip("uUlL")[:80]))


def note_body(found: Definition, body: list[Cursor], returns: list[Cursor], root: str) -> None:
    kinds = [[part.kind.name for part in each.walk_preorder()][1:] for each in returns]
    if len(returns) == 1 and not {"DECL_REF_EXPR", "CALL_EXPR"} & set(kinds[0]) and len(body) == 1:
        found.result = "constant"
    if len(body) == 1 and len(returns) == 1 and [kind for kind in kinds[0] if kind not in PLAIN] == ["CALL_EXPR"]:
        call = next(part for part in returns[0].walk_preorder() if part.kind.name == "CALL_EXPR")
        if body[0].kind.name == "RETURN_STMT" and call.referenced:
            found.forwards = key_of(call.referenced, root)


def definition_of(cursor: Cursor, root: str) -> Definition:
    """All that it refers to is in `uses`, until the whole library is known."""
    file, start, end = cursor.location.file.name, cursor.extent.start, cursor.extent.end
    source = contents(file)[start.offset : end.offset].decode(errors="replace")
    kind = KINDS[cursor.kind.name]
    found = Definition(key_of(cursor, root), kind, file.removeprefix(root + "/"), start.line, end.line, source)
    if kind == "class" or kind == "variable" and len(source) > 4000:
        return found
    uses, returns = set(), []
    for part in cursor.walk_preorder():
        name = part.kind.name
        found.decisions += name in DECISIONS
        if name.endswith("_LITERAL"):
            note_literal(found, part)
        elif name == "RETURN_STMT":
            returns.append(part)
        elif name in ("DECL_REF_EXPR", "TYPE_REF") and (target := part.referenced):
            is_global = name == "TYPE_REF" or target.linkage.name != "NO_LINKAGE"
            if is_global and target.kind.name in KINDS:
                uses.add(key_of(target, root))
    found.uses = sorted(uses - {found.id})
    if kind == "function":
        found.signature, found.doc = signature_of(cursor), doc_of(cursor)
        note_body(found, list(list(cursor.get_children())[-1].get_children()), returns, root)
    return found
