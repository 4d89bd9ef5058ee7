"""Reads a request on stdin, and prints a library's documentation as text, by the path of each page."""

import gzip
import importlib
import importlib.metadata
import inspect
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

request = json.load(sys.stdin)

# Only these kinds of file become pages, so that no glob can bring in source code.
TEXT = re.compile(
    r".*\.(md|markdown|mdx|rst|txt|adoc|asciidoc|texi|pod|h|hh|hpp)|(readme|manual|syntax|usage)|readme\.(?!(c|cc|cpp|cxx|py|pyi|sh)$).+",
    re.IGNORECASE,
)
MANUAL = re.compile(r".*\.([1-9][a-z]*|man|mdoc)")
HTML = re.compile(r".*\.x?html?", re.IGNORECASE)
# Sphinx and Doxygen publish the source as pages, and CMake's scripts end in .txt.
LISTING = re.compile(r"(^|/)_modules/|[_-]source\.html$|(^|/)CMakeLists\.txt$")


def from_html(data: bytes) -> str:
    sys.path.append(request["tools"])
    soup = importlib.import_module("bs4").BeautifulSoup(data, "html.parser")
    converter = importlib.import_module("markdownify").MarkdownConverter(
        heading_style="atx", strip=["a", "img"], escape_asterisks=False, escape_underscores=False
    )
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(soup)).strip() + "\n"


def from_manual(data: bytes) -> str:
    # The system's name is given, since mandoc would print that of the host's kernel.
    typeset = subprocess.run(["mandoc", "-Tutf8", "-Ios=", "-Owidth=100"], input=data, capture_output=True, check=False)
    return re.sub(".\b", "", typeset.stdout.decode(errors="replace")).replace("\xa0", " ")


def is_documentation(name: str) -> bool:
    base = PurePosixPath(name.removesuffix(".gz")).name
    return not LISTING.search(name) and any(kind.fullmatch(base) for kind in (TEXT, MANUAL, HTML))


def page_of(path: Path, name: str) -> tuple[str, str] | None:
    """A file as a page, unless it is only named like a manual page."""
    name = name.removesuffix(".gz")
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    if HTML.fullmatch(name):
        return f"{name.rpartition('.')[0]}.md", from_html(data)
    if MANUAL.fullmatch(name):
        return (f"{name}.txt", from_manual(data)) if re.search(rb"^\.(TH|Dt) ", data, re.MULTILINE) else None
    try:
        return name, data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return name, data.decode("latin-1")


def is_match(name: str, glob: str) -> bool:
    return any(PurePosixPath(each).full_match(glob.lstrip("/")) for each in (name, name.removesuffix(".gz")))


def file_pages(key: str, root: Path, globs: list[str]) -> dict[str, str]:
    """The pages that the globs match. A link is passed over, since it only repeats another file."""
    files = {str(path.relative_to(root)): path for path in sorted(root.rglob("*")) if path.is_file()}
    files = {name: path for name, path in files.items() if is_documentation(name) and not path.is_symlink()}
    pages: dict[str, tuple[str, str]] = {}
    for glob in globs:
        names = [name for name in files if is_match(name, glob)]
        found = {name: page for name in names if (page := page_of(files[name], name))}
        if not found:
            known = sorted(files, key=lambda name: -files[name].stat().st_size)[:30]
            sys.exit(
                f'docs.{key}: "{glob}" matches no documentation. The largest files are: {", ".join(known[:40]) or "none"}'
            )
        pages |= {name: page for name, page in found.items() if not any(is_match(name, x) for x in request["exclude"])}
    shared = os.path.commonpath([os.path.dirname(name) for name in pages] or [""])
    return {os.path.relpath(name, shared or "."): text for name, text in pages.values()}


def readme(distribution: str) -> dict[str, str]:
    metadata = importlib.metadata.metadata(distribution)
    text = metadata.get("Description") or ""
    if not text.strip():
        sys.exit(f"docs.readme: {distribution} was published without a description")
    return {"README.md" if "markdown" in (metadata.get("Description-Content-Type") or "") else "README.rst": text}


def signature(value: Any) -> str:
    try:
        return re.sub(r" at 0x[0-9a-f]+", "", str(inspect.signature(value)))
    except (ValueError, TypeError):
        return ""


def entries(owner: Any, prefix: str, package: str, seen: set[Any]) -> Iterator[str]:
    """The public functions, classes and properties that the package defines, each where it is first met."""
    for name in getattr(owner, "__all__", None) or [name for name in vars(owner) if not name.startswith("_")]:
        value = getattr(owner, name, None)
        value = value.fget if isinstance(value, property) else value
        is_code = inspect.isclass(value) or inspect.isroutine(value)
        if not is_code or (getattr(value, "__module__", None) or "").split(".")[0] != package or value in seen:
            continue
        seen.add(value)
        yield f"{'###' if prefix else '##'} {prefix}{name}"
        if not isinstance(inspect.getattr_static(owner, name, None), property):
            yield f"`{name}{signature(value)}`"
        documented = [value, vars(value).get("__init__")] if inspect.isclass(value) else [value]
        yield from (inspect.cleandoc(each.__doc__) for each in documented if each and each.__doc__)
        if inspect.isclass(value):
            yield from entries(value, f"{prefix}{name}.", package, seen)


def docstrings(names: list[str]) -> Iterator[tuple[str, str]]:
    seen: set[Any] = set()
    for name in names:
        try:
            module = importlib.import_module(name)
        except Exception as error:  # noqa: BLE001
            sys.exit(f"docs.docstrings: {name} cannot be imported: {error}")
        parts = [f"# {name}", inspect.cleandoc(module.__doc__ or ""), *entries(module, "", name.split(".")[0], seen)]
        yield f"api/{name}.md", "\n\n".join(filter(None, parts)) + "\n"


# Whatever the library prints on import goes to stderr.
answer = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
found = readme(request["readme"]) if "readme" in request else {}
for source in request["folders"]:
    for path, text in file_pages(source["key"], Path(source["folder"]), source["globs"]).items():
        found[path if found.get(path, text) == text else f"{source['key']}/{path}"] = text
found |= docstrings(request["docstrings"])
json.dump({path: text for path, text in found.items() if text.strip()}, answer)
answer.close()
