import json
import os
import sys
import tempfile

from wcmatch import _wcparse, fnmatch, glob, pathlib, wcmatch


def create(root, entry):
    name, _, target = entry.partition(" -> ")
    path = os.path.join(root, name)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if target:
        os.symlink(target, path)
    elif not name.endswith("/"):
        open(path, "w").close()


def answer(root, names, function, patterns, flag_names="", options=None):
    module = {"fnmatch": fnmatch, "glob": glob, "path": pathlib, "WcMatch": wcmatch}[function.split(".")[0]]
    options = {"flags": sum(getattr(module, name) for name in flag_names.split()), **(options or {})}
    match function:
        case "fnmatch.filter":
            return fnmatch.filter(names, patterns, **options)
        case "glob.globfilter":
            return glob.globfilter(names, patterns, root_dir=root, **options)
        case "fnmatch.escape" | "glob.escape":
            return module.escape(patterns)
        case "fnmatch.is_magic" | "glob.is_magic":
            return module.is_magic(patterns, **options)
        case "glob.glob":
            return sorted(glob.glob(patterns, root_dir=root, **options))
        case "path.match":
            return [name for name in names if pathlib.PurePosixPath(name).match(patterns, **options)]
        case "path.glob" | "path.rglob":
            search = getattr(pathlib.Path(root), function.removeprefix("path."))
            return sorted(os.path.relpath(path, root) for path in search(patterns, **options))
        case "WcMatch":
            walker = wcmatch.WcMatch(root, patterns, **options)
            return [sorted(os.path.relpath(path, root) for path in walker.match()), walker.get_skipped()]


request = json.load(sys.stdin)
with tempfile.TemporaryDirectory() as folder:
    for each in request.get("tree", []):
        create(folder, each)
    for call in request["calls"]:
        try:
            print(json.dumps(answer(folder, request.get("names"), *call), separators=(",", ":")))
        except _wcparse.PatternLimitException:
            print("error")
