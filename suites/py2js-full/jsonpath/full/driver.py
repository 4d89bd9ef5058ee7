import copy
import json
import sys

import jsonpath
from jsonpath import JSONPatch, JSONPointer, Projection

request = json.load(sys.stdin)
data, context = request["data"], request.get("context")
environment = jsonpath.JSONPathEnvironment(strict=request.get("strict", False))


def find(path):
    return [[match.path, match.obj] for match in environment.finditer(path, data, filter_context=context)]


def findall(path):
    return environment.findall(path, data, filter_context=context)


def findall_async(path):
    try:  # Nothing here waits, so the coroutine ends at its first step.
        environment.findall_async(path, data, filter_context=context).send(None)
    except StopIteration as end:
        return end.value


def query(path, steps, ending, *args):
    matches = environment.query(path, data, filter_context=context)
    for name, count in steps:
        matches = getattr(matches, name)(count)
    if ending == "select":
        return list(matches.select(*args[1:], projection=Projection[args[0]]))
    if ending in ("first_one", "last_one"):
        match = getattr(matches, ending)()
        return match and [match.path, match.obj]
    return list(getattr(matches, ending)())


def patch(operations):
    return JSONPatch(operations).apply(copy.deepcopy(data))


CALLS = {
    "find": find,
    "findall": findall,
    "findall_async": findall_async,
    "query": query,
    "resolve": lambda text, options: jsonpath.pointer.resolve(text, data, **options),
    "exists": lambda text: JSONPointer(text).exists(data),
    "from_parts": JSONPointer.from_parts,
    "parent": lambda text: JSONPointer(text).parent(),
    "join": lambda text, *parts: JSONPointer(text).join(*parts),
    "to": lambda text, relative: JSONPointer(text).to(relative),
    "is_relative_to": lambda text, other: JSONPointer(text).is_relative_to(JSONPointer(other)),
    "patch": patch,
}

for name, *args in request["calls"]:
    try:
        print(json.dumps(CALLS[name](*args), default=str, ensure_ascii=False, sort_keys=True, separators=(",", ":")))
    except jsonpath.JSONPatchTestFailure:
        print("test failed")
    except (
        jsonpath.JSONPathError,
        jsonpath.JSONPointerError,
        jsonpath.RelativeJSONPointerError,
        jsonpath.JSONPatchError,
        ValueError,
    ):
        print("error")
