import json
import sys
from collections.abc import Iterator

from packaging import licenses, metadata, tags, utils
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

KINDS = {kind.__name__: kind for kind in (Version, Specifier, SpecifierSet, Marker, Requirement)}
PARTS = {
    "Version": "epoch release pre post dev local public base_version is_prerelease is_postrelease major minor micro",
    "Specifier": "operator version prereleases",
    "SpecifierSet": "prereleases",
    "Marker": "",
    "Requirement": "name extras specifier url marker",
}


def describe(kind, text):
    value = KINDS[kind](text)
    return [value, *(getattr(value, name) for name in PARTS[kind].split())]


def compare(left, right):
    a, b = Version(left), Version(right)
    return [a < b, a <= b, a == b, a != b, a >= b, a > b]


def intersect(left, left_prereleases, right, right_prereleases):
    both = SpecifierSet(left, left_prereleases) & SpecifierSet(right, right_prereleases)
    return [both, len(both), both.prereleases]


def validate(text):
    try:
        found = metadata.Metadata.from_email(text)
    except metadata.ExceptionGroup as group:
        return {"invalid": {error.field for error in group.exceptions}}
    return {name: getattr(found, name) for name in metadata.parse_email(text)[0]}


CALLS = {
    "describe": describe,
    "compare": compare,
    "intersect": intersect,
    "validate": validate,
    "equal": lambda kind, left, right: KINDS[kind](left) == KINDS[kind](right),
    "sort": lambda texts: sorted(texts, key=Version),
    "contains": lambda kind, text, items, *flags: [KINDS[kind](text).contains(item, *flags) for item in items],
    "filter": lambda kind, text, items, prereleases: KINDS[kind](text).filter(items, prereleases),
    "evaluate": lambda text, environment, context: Marker(text).evaluate(environment, context),
    "canonicalize_name": lambda name, is_checked: utils.canonicalize_name(name, validate=is_checked),
    "canonicalize_version": lambda text, strip: utils.canonicalize_version(text, strip_trailing_zero=strip),
    "mac_platforms": lambda version, arch: tags.mac_platforms(tuple(version), arch),
    "license": licenses.canonicalize_license_expression,
    "parse_email": metadata.parse_email,
}


def plain(value):
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    return list(value) if isinstance(value, Iterator) else str(value)


for name, *args in json.load(sys.stdin):
    function = CALLS.get(name) or getattr(utils, name, None) or getattr(tags, name)
    try:
        print(json.dumps(function(*args), default=plain, sort_keys=True, separators=(",", ":")))
    except ValueError:
        print("error")
