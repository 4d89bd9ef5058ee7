"""Makes imports load changed files in place of the library's own.

This file is installed as `sitecustomize`, so it runs before the driver. Run as a script, it compiles the changed files
that lie below `source/` beside it, and prints the place of each syntax error.
"""

import marshal
import os
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType

HERE = os.path.dirname(__file__)
COMPILED = os.path.join(HERE, "compiled")


def compile_changes() -> int:
    source = os.path.join(HERE, "source")
    compiled = {}
    for folder, _, files in os.walk(source):
        for changed in (os.path.join(folder, file) for file in files):
            name = os.path.relpath(changed, source)
            path = next(each for each in (os.path.join(root, name) for root in sys.path) if os.path.isfile(each))
            try:
                with open(changed, "rb") as file:
                    compiled[path] = marshal.dumps(compile(file.read(), path, "exec", dont_inherit=True))
            except SyntaxError as error:
                print(f"{name}:{error.lineno}: {error.msg}")
                return 1
    with open(COMPILED, "wb") as output:
        marshal.dump(compiled, output)
    return 0


def install() -> None:
    with open(COMPILED, "rb") as file:
        compiled = marshal.load(file)
    original = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return marshal.loads(compiled[loader.path]) if loader.path in compiled else original(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    sys.exit(compile_changes())
install()
