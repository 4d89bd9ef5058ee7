"""Draws cases from the generate.py beside it. The request is JSON on stdin, and so is the answer on stdout."""

import itertools
import json
import os
import random
import runpy
import sys
from base64 import b64decode
from typing import Any

LEAST_DRAWS = 5000
DRAWS_PER_CASE = 4


def input_of(case: dict[str, Any]) -> str:
    stdin = b64decode(case["stdinBase64"]) if "stdinBase64" in case else case.get("stdin", "").encode()
    return json.dumps([case["args"], stdin.hex()])


def key_of(case: Any) -> str:
    try:
        return input_of(case)
    except (TypeError, KeyError, ValueError, AttributeError):  # The host says what is wrong with it.
        return repr(case)


request = json.load(sys.stdin)
answer = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

generator = runpy.run_path(os.path.join(os.path.dirname(__file__), "generate.py"))
if not callable(generator.get("cases")):
    sys.exit("expected a function cases(rng)")
visible = list(generator.get("VISIBLE", [])) if request["usesVisible"] else []
seen = {key_of(case) for case in visible or request["visible"]}
public = {key_of(case) for case in request["public"]}
fresh: list[Any] = []
shared: list[Any] = []
draws = max(LEAST_DRAWS, DRAWS_PER_CASE * request["count"])
for case in itertools.islice(generator["cases"](random.Random(request["seed"])), draws):
    key = key_of(case)
    if key not in seen:
        seen.add(key)
        # A copy, in case the generator changes what it has yielded.
        (shared if key in public else fresh).append(json.loads(json.dumps(case)))
    if len(fresh) == request["count"]:
        break
with answer:
    json.dump({"visible": visible, "hidden": (fresh + shared)[: request["count"]]}, answer)
