"""Reads a request on stdin and prints the survey."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from portjudge_survey import Definition, Json

from .clang import Cursor, parse, type_of
from .graph import KINDS, definition_of, doc_of, key_of, signature_of


def declared(unit: Any) -> Iterator[tuple[Cursor, str]]:
    for cursor in unit.cursor.get_children():
        try:
            if cursor.location.file and cursor.kind.name in KINDS:
                yield cursor, cursor.location.file.name
        except ValueError:  # A kind of cursor that the bindings do not know.
            continue


def callable_of(cursor: Cursor, header: str | None) -> Json:
    is_variadic = cursor.type.kind.name == "FUNCTIONPROTO" and cursor.type.is_function_variadic()
    parameters = [{"name": each.spelling, "type": type_of(each.type)} for each in cursor.get_arguments()]
    found = {"id": cursor.spelling, "name": cursor.spelling, "header": header, "signature": signature_of(cursor)}
    found["isVariadic"] = is_variadic
    return {**found, "doc": doc_of(cursor), "parameters": parameters, "returns": type_of(cursor.result_type)}


class Survey:
    def __init__(self, root: str) -> None:
        self.root = root
        self.definitions: dict[str, Definition] = {}
        self.callables: dict[str, Json] = {}
        self.units: list[Json] = []
        self.problems: list[str] = []

    def define(self, cursor: Cursor) -> None:
        if cursor.is_definition() and key_of(cursor, self.root) not in self.definitions:
            try:
                self.definitions[key_of(cursor, self.root)] = definition_of(cursor, self.root)
            except ValueError as error:
                self.problems.append(f"{cursor.spelling} cannot be read: {error}")

    def read_header(self, header: str, headers: list[str], flags: list[str]) -> None:
        unit, error = parse(header, flags)
        if error:
            self.problems.append(f"{header.removeprefix(self.root + '/')} does not compile alone: {error}")
            return
        for cursor, file in declared(unit):
            if file in headers and cursor.kind.name == "FUNCTION_DECL":
                self.define(cursor)
                if cursor.spelling not in self.callables or file == header and cursor.canonical == cursor:
                    self.callables[cursor.spelling] = callable_of(cursor, header)

    def read_source(self, source: str, flags: list[str]) -> None:
        unit, error = parse(source, flags)
        own = [cursor for cursor, file in declared(unit) if file.startswith(self.root) and cursor.is_definition()]
        exported = [each for each in own if each.linkage.name == "EXTERNAL" and KINDS[each.kind.name] != "class"]
        names = [each.spelling for each in exported]
        self.units.append({"file": source.removeprefix(self.root + "/"), "defines": names, "error": error})
        if "main" in names:
            return
        for cursor in own:
            self.define(cursor)
        for cursor in exported:
            if cursor.kind.name == "FUNCTION_DECL":
                self.callables.setdefault(cursor.spelling, callable_of(cursor, None))

    def report(self) -> Json:
        for each in self.definitions.values():
            each.outside = [use for use in each.uses if use not in self.definitions]
            each.uses = [use for use in each.uses if use in self.definitions]
        found = {"definitions": list(map(asdict, self.definitions.values())), "callables": [*self.callables.values()]}
        return {**found, "units": self.units, "problems": self.problems}


if __name__ == "__main__":
    request = json.load(sys.stdin)
    survey = Survey(request["root"])
    for path in request["headers"]:
        survey.read_header(path, request["headers"], request["headerFlags"])
    for path in request["sources"]:
        survey.read_source(path, request["sourceFlags"])
    json.dump(survey.report(), sys.stdout)
