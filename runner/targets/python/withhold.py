"""Takes one module out of an image: every copy of it becomes a link to the file that each container brings.

Usage: withhold.py MODULE ORIGINAL_FILE REPOSITORY LINK_TARGET
"""

import re
import shutil
import sys
import sysconfig
from pathlib import Path

TEST_FILE = re.compile(r"(^|/)(tests?/|test_[^/]*\.py$|tests?\.py$|[^/]*_test\.py$)")
ARCHIVES = (".whl", ".egg", ".tar.gz")


def normalized(file: Path) -> bytes:
    return file.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def locate(module: str, roots: list[Path]) -> tuple[Path, Path]:
    """The import root that holds the module, and the module's file. Nothing is imported."""
    stem = module.replace(".", "/")
    for root in roots:
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            if (root / name).is_file():
                return root, root / name
    sys.exit(f"the library has no module {module}")


def remove_bytecode(file: Path) -> None:
    for cached in [*file.parent.glob(f"__pycache__/{file.stem}.*"), *file.parent.glob(f"{file.stem}.py[co]")]:
        cached.unlink()


def is_copy(file: Path, path: str, original: bytes, roots: list[Path]) -> bool:
    """Another version counts too, where it is installed beside this one or vendored."""
    if not file.as_posix().endswith(f"/{path}"):
        return file.stat().st_size >= len(original) and normalized(file) == original
    home = file.parents[path.count("/")]
    return "/" in path or home in roots or "vendor" in home.name or normalized(file) == original


def remove_compiled_twins(package: Path) -> None:
    """Cython and mypyc put a binary beside a source file, and Python prefers the binary."""
    for binary in [*package.rglob("*.so"), *package.parent.glob(f"{package.name}.*so")]:
        if binary.with_name(binary.name.split(".")[0] + ".py").exists():
            binary.unlink()
    for binary in [*package.rglob("*__mypyc.*so"), *package.parent.glob("*__mypyc.*so")]:
        binary.unlink()


def remove_tests(folder: Path, root: Path, original: bytes) -> None:
    """Hidden cases may have been drawn from the library's own tests."""
    for file in list(folder.rglob("*.py")):
        if TEST_FILE.search(file.relative_to(root).as_posix()) and normalized(file) != original:
            file.unlink()
            remove_bytecode(file)


def main() -> None:
    module, original_file, repository_name, link_target = sys.argv[1:]
    repository, packages = Path(repository_name), Path(sysconfig.get_path("purelib"))
    roots = [folder.resolve() for folder in (repository, packages) if folder.is_dir()]
    original = normalized(Path(original_file))
    root, installed = locate(module, roots)
    if normalized(installed) != original:
        sys.exit(f"the task's module.py is not the library's {installed.relative_to(root)}")

    # pip carries copies of many packages.
    for folder in (packages / "pip", Path("/usr/share/python-wheels"), Path(sysconfig.get_path("stdlib"), "ensurepip")):
        shutil.rmtree(folder, ignore_errors=True)
    package = root / module.split(".")[0]
    remove_compiled_twins(package)
    if not TEST_FILE.search(installed.relative_to(root).as_posix()):
        remove_tests(package if root == packages else root, root, original)

    path = installed.relative_to(root).as_posix()
    files = [file for folder in roots for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]
    for file in files:
        if file.suffix == ".py" and is_copy(file, path, original, roots):
            file.unlink()
            remove_bytecode(file)
            file.symlink_to(link_target)
        elif file.name.endswith(ARCHIVES) and file.parent.name == "dist":
            file.unlink()

    if repository.is_dir():
        (packages / "repository.pth").write_text(f"import sys; sys.path.insert(0, {str(roots[0])!r})\n")
    else:
        repository.symlink_to(packages)


main()
