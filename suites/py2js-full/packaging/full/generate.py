# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json

NAMES = ["requests", "Foo.Bar", "foo-bar", "a", "zope_Interface", "X9", "my__pkg", "py3-lib.x", "7zip"]
FLAGS = [None, None, None, True, False]
LICENSES = ["MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "GPL-2.0-only", "GPL-3.0-or-later", "ISC", "MPL-2.0"]
LICENSES += ["Zlib", "0BSD", "Unlicense"]
EXCEPTIONS = ["Classpath-exception-2.0", "LLVM-exception", "Bison-exception-2.2"]
STRINGS = {
    "os_name": ["posix", "nt"],
    "sys_platform": ["linux", "win32", "darwin"],
    "platform_system": ["Linux", "Windows"],
    "platform_machine": ["x86_64", "arm64"],
    "platform_python_implementation": ["CPython", "PyPy"],
    "implementation_name": ["cpython", "pypy"],
}
NUMBERS = {
    "python_version": ["2.7", "3.8", "3.9", "3.10", "3.12"],
    "python_full_version": ["3.9.0", "3.10.4", "3.12.0rc1", "3.12.0"],
    "implementation_version": ["3.9.0", "7.3.11"],
    "platform_release": ["5.4", "5.15.0", "23.1"],
}
OLD = {"os_name": "os.name", "sys_platform": "sys.platform", "platform_machine": "platform.machine"}
OLD["platform_python_implementation"] = "python_implementation"


def case(*calls):
    return {"args": [], "stdin": json.dumps(calls, separators=(",", ":"))}


def maybe(rng, chance, text):
    return text if rng.random() < chance else ""


def recase(rng, text):
    return rng.choice([text, text, text.lower(), text.upper()])


def release(rng, least=1):
    return ".".join([rng.choice("112"), *rng.choices(["0", "0", "1", "2", "10"], k=rng.randint(least - 1, 2))])


def version(rng, base=None, local=0.15, chance=0.25):
    text = base or maybe(rng, 0.04, "1!") + release(rng)
    for words in (["a", "b", "rc"], [".post"], [".dev"]):
        text += maybe(rng, chance, rng.choice(words) + rng.choice("012"))
    return text + maybe(rng, local, "+" + rng.choice(["1", "10", "2", "abc", "abc.1", "abc.x", "1.a"]))


def spelled(rng):
    def gap():
        return rng.choice(["", "", ".", "-", "_"])

    def part(words):
        return gap() + rng.choice(words) + maybe(rng, 0.75, gap() + rng.choice(["0", "1", "02", "15"]))

    text = maybe(rng, 0.2, "v") + maybe(rng, 0.2, rng.choice(["0!", "1!", "02!"]))
    text += ".".join(rng.choices(["0", "1", "2", "01", "10", "2024"], k=rng.randint(1, 4)))
    text += maybe(rng, 0.4, part(["a", "alpha", "b", "beta", "rc", "c", "pre", "preview"]))
    text += maybe(rng, 0.35, "-3" if text[-1].isdigit() and rng.random() < 0.3 else part(["post", "rev", "r"]))
    text += maybe(rng, 0.3, part(["dev"]))
    text += maybe(rng, 0.25, "+" + rng.choice("._-").join(rng.sample(["Ubuntu", "007", "1", "0a", "g1f"], 2)))
    return maybe(rng, 0.1, " ") + recase(rng, text) + maybe(rng, 0.1, "\n")


def versions(rng):
    broken = rng.choice(["", "1..2", "1.0+", "one", "1.0.dev1a1", "1.0-", "1!", "1.0 a1", "1.0+a..b", ".1", "1.0.*"])
    texts = [broken if rng.random() < 0.05 else spelled(rng) for _ in range(3)]
    last = rng.choice([spelled(rng), version(rng), "0.0", "1.0.0", broken])
    return [*(["describe", "Version", text] for text in texts), ["canonicalize_version", last, rng.random() < 0.7]]


def nearby(rng, base, count):
    bases = [base, base, base, base + ".0", base + ".1", None, None]
    return [version(rng, rng.choice(bases)) for _ in range(count)]


def ordering(rng):
    base = release(rng)
    pair = [version(rng, base, 0.5, 0.3), version(rng, rng.choice([base, base + ".0"]), 0.5, 0.3)]
    return [["sort", [*nearby(rng, base, 7), spelled(rng)]], ["compare", *pair]]


def specifier(rng, base=None):
    operator = rng.choice(["==", "!=", "<", "<=", ">", ">=", "~=", "<", ">", ">=", "==", "==="])
    base = base or release(rng)
    if operator == "~=" and "." not in base:
        base += ".0"
    is_equality = operator in ("==", "!=")
    text = base + ".*" if is_equality and rng.random() < 0.4 else version(rng, base, 0.2 * is_equality, 0.15)
    return operator + maybe(rng, 0.2, " ") + text


def specifiers(rng):
    base = release(rng)
    text, items = specifier(rng, base), nearby(rng, base, 7)
    odd = rng.choice(["~=1", ">=1.*", "<1.0+x", "=1.0", "1.0", "==1.0a1.*", ">=", "==1.*.2", "~=1.0.*"])
    shown = rng.choice([text] * 5 + [rng.choice(["<", " >= ", "==", "!="]) + spelled(rng).split("+")[0]] * 2 + [odd])
    return [
        ["describe", "Specifier", shown],
        ["contains", "Specifier", text, items, rng.choice([*FLAGS, True, True])],
        ["filter", "Specifier", text, items[: rng.randint(2, 7)], rng.choice(FLAGS)],
        ["equal", "Specifier", text, rng.choice([text.replace(base, base + ".0", 1), text, specifier(rng, base)])],
    ]


def specifier_set(rng, least=0):
    members = [specifier(rng) for _ in range(rng.choice([least, 1, 1, 2]))]
    members += [rng.choice([">=1", ">=1.0", "<3", "!=1.1", ">0.9a1"])] * (bool(members) and rng.random() < 0.6)
    return rng.choice([",", ", ", " , "]).join(members)


def sets(rng):
    text, items = specifier_set(rng) + maybe(rng, 0.1, ","), nearby(rng, release(rng), 6)
    return [
        ["describe", "SpecifierSet", text + maybe(rng, 0.05, ",=>2")],
        ["contains", "SpecifierSet", text, items, rng.choice([*FLAGS, True]), rng.random() < 0.3],
        ["filter", "SpecifierSet", text, items[: rng.randint(1, 6)], rng.choice(FLAGS)],
        ["intersect", text, rng.choice(FLAGS), specifier_set(rng), rng.choice(FLAGS)],
        ["equal", "SpecifierSet", text, rng.choice([",".join(text.split(",")[::-1]), specifier_set(rng)])],
    ]


def comparison(rng, extras):
    kind = rng.random()
    if kind < 0.4:
        name = rng.choice(list(NUMBERS))
        operator, value = rng.choice(["<", "<=", "==", "!=", ">=", ">", "~=", "==="]), rng.choice(NUMBERS[name])
        if rng.random() < 0.15:
            return f'{name} {rng.choice(["==", "!="])} "3.*"' if kind < 0.2 else f'{name} in "3.8 3.10.4"'
    elif kind < 0.8:
        name = rng.choice(list(STRINGS))
        operator = "~=" if rng.random() < 0.02 else rng.choice(["==", "==", "!=", "in", "not in", "<", ">="])
        value = rng.choice([*STRINGS[name], *STRINGS[name], "win", " ".join(STRINGS[name])])
        name = OLD.get(name, name) if rng.random() < 0.2 else name
    else:
        name, operator, value = "extra", rng.choice(["==", "==", "!="]), rng.choice(extras)
    quote, gap = rng.choice("'\""), " " if "in" in operator else rng.choice([" ", " ", "", "  "])
    sides = [name, quote + value + quote]
    return (gap + operator + gap).join(sides[::-1] if rng.random() < 0.2 else sides)


def marker(rng, depth=2, extras=("test", "dev-tools"), least=1):
    text = ""
    for index in range(rng.randint(least, 3 if depth else 2)):
        item = comparison(rng, extras)
        if depth and rng.random() < 0.25:
            item = f"({maybe(rng, 0.3, ' ')}{marker(rng, depth - 1, extras, 2)})"
        elif rng.random() < 0.1:
            item = f"({item})"
        text += rng.choice([" and ", " or "]) * (index > 0) + item
    return text


def marker_text(rng):
    text, other = marker(rng), marker(rng, 0)
    odd = [f"{other} and", f"({other}", 'os == "nt"', "os_name == nt", 'os_name = "nt"', f"{other} xor {other}", ""]
    odd += ['os_name not "nt"', f"not {other}", '"a" < os_name < "b"']
    single = f"extra == '{rng.choice(NAMES)}'"
    return [
        ["describe", "Marker", text],
        ["describe", "Marker", rng.choice([other, other, single, rng.choice(odd)])],
        ["equal", "Marker", other, rng.choice([other.replace("'", '"'), other.replace(" or ", " and "), text])],
    ]


def evaluation(rng):
    def call():
        text = marker(rng, rng.choice([0, 0, 1]), ["test", "Dev_Tools", "dev.tools"])
        choices = STRINGS | NUMBERS
        known = {name: rng.choice(each) for name, each in choices.items() if name in text or OLD.get(name, "?") in text}
        if "extra" in text and rng.random() < 0.8:
            known["extra"] = rng.choice(["test", "dev-tools", "DEV__tools"])
        if "extra" in text or rng.random() < 0.7:
            return ["evaluate", text, known, "metadata"]
        name = rng.choice(["extras", "dependency_groups"])
        known |= {name: rng.sample(["A_b", "docs", "a"], 2)} if rng.random() < 0.8 else {}
        member = f"'{rng.choice(['a.B', 'docs', 'doc'])}' {rng.choice(['in', 'not in'])} {name}"
        return ["evaluate", f"{member} {rng.choice(['and', 'or'])} {text}", known, "lock_file"]

    return [call() for _ in range(6)]


def requirement(rng):
    def gap():
        return maybe(rng, 0.4, " ")

    extras = rng.choice([",", ", "]).join(rng.choices(["ssl", "Test", "dev_x", "a"], k=rng.randrange(4)))
    text = gap() + rng.choice(NAMES) + maybe(rng, 0.45, f"{gap()}[{gap()}{extras}]")
    if rng.random() < 0.25:
        url = rng.choice(["https://example.org/a.zip", "git+https://example.org/r.git@v1#egg=r", "file:///w;x"])
        text += f"{gap()}@{gap()}{url} "
    elif rng.random() < 0.8:
        members = specifier_set(rng, 1).replace("===", "==")
        text += gap() + (f"({members})" if rng.random() < 0.25 else members) + gap()
    return text + maybe(rng, 0.45, f";{gap()}{marker(rng, rng.randrange(2))}")


def requirements(rng):
    text = requirement(rng)
    tails = ["[a b]", "[a,]", "[a", " 1.0", ">=1.*", ">1+x", "(>=1", " @", ";", ">=1 <2", ">=1 @ file:///x", " x", "-"]
    broken = rng.choice(["-x", "", rng.choice(NAMES) + rng.choice(tails), rng.choice(NAMES) + rng.choice(tails)])
    first = rng.choice(NAMES)
    second = rng.choice([first.upper(), first.replace(".", "_"), rng.choice(NAMES)])
    ends = ["[a,b]>=1.0", "[b,a] (>=1)", "[A,b]>=1", "[a,b]>=1;os_name=='nt'"]
    return [
        ["describe", "Requirement", text],
        ["describe", "Requirement", broken if rng.random() < 0.25 else requirement(rng)],
        ["equal", "Requirement", first + rng.choice(ends[:2]), second + rng.choice(ends)],
    ]


def tag(rng):
    parts = (["py3", "py2.py3", "CP311"], ["none", "abi3", "cp311.abi3"], ["any", "win32.win_AMD64", "linux_x86_64"])
    return "-".join(map(rng.choice, parts))


def filenames(rng):
    def number():
        return "latest" if rng.random() < 0.04 else version(rng)

    name = rng.choice(NAMES) + rng.choice(["", "", "", "-_.x", ".Y", "-z", "_", " b"])
    project = rng.choice(NAMES).replace("-", "_")
    build = maybe(rng, 0.4, "-" + rng.choice(["1", "007", "2b", "10_x", "1", "3rc", "b2"]))
    ending = rng.choice([".tar.gz"] * 10 + [".zip"] * 6 + [".tgz"])
    return [
        ["canonicalize_name", name, rng.random() < 0.4],
        ["is_normalized_name", rng.choice([name, name.lower()])],
        ["parse_wheel_filename", f"{project}-{number()}{build}-{tag(rng)}{rng.choice(['.whl'] * 25 + ['.zip'])}"],
        ["parse_sdist_filename", f"{rng.choice(NAMES)}-{number()}{ending}"],
    ]


def tags(rng):
    platforms = rng.sample(["linux_x86_64", "win_amd64", "Plat", "any"], rng.randint(1, 2))
    python = rng.choice([[3], [2, 7], [3, rng.randint(0, 13)], [3, rng.randint(1, 5)]])
    abis = rng.sample(["cp38", "cp313t", "cp37m", "abi3", "none", "cp313td"], rng.randrange(4))
    mac = rng.choice([[10, rng.randint(0, 15)], [10, rng.randint(3, 7)], [rng.randint(11, 14), rng.randrange(4)]])
    interpreter = [
        ["cpython_tags", python, abis, platforms],
        ["cpython_tags", python, abis, platforms],
        ["generic_tags", rng.choice(["pp39", "IP2"]), abis, platforms],
        ["compatible_tags", python, rng.choice([None, "cp38"]), platforms],
        ["parse_tag", tag(rng)],
    ]
    system = [
        *[["mac_platforms", mac, rng.choice(["x86_64", "i386", "ppc64", "ppc", "arm64"])]] * 3,
        ["ios_platforms", [rng.randint(11, 14), rng.randrange(5)], rng.choice(["arm64-iphoneos", "x86_64_sim"])],
        ["android_platforms", rng.randint(15, 24), rng.choice(["arm64-v8a", "x86.64", "armeabi_v7a"])],
    ]
    return [rng.choice(interpreter), rng.choice(system)]


def expression(rng, depth=1):
    text = ""
    for index in range(rng.randint(1, 3)):
        item = recase(rng, rng.choice(LICENSES)) + maybe(rng, 0.1, "+")
        if rng.random() < 0.12:
            item = rng.choice(["LicenseRef-My.Own", "licenseref-Corp-1", "LICENSEREF-x"])
        item += maybe(rng, 0.15, recase(rng, f" WITH {rng.choice(EXCEPTIONS)}"))
        if depth and index and rng.random() < 0.4:  # The library rejects two opening parentheses in a row.
            item = f"({maybe(rng, 0.3, ' ')}{expression(rng, depth - 1)})"
        text += recase(rng, rng.choice([" AND ", " OR ", "  Or "])) * (index > 0) + item
    return text


def licences(rng):
    text = expression(rng, 0)
    odd = [f"{text} AND", f"({text}", f"{text} ISC", f"{text} OR Nope-1.0", "MIT WITH ISC", "", "LicenseRef-a_b"]
    odd += ["LLVM-exception", f"OR {text}", "MIT (ISC)"]
    return [["license", expression(rng, 2)], ["license", rng.choice([text, text, f"({text}) or mit", rng.choice(odd)])]]


def headers(rng):
    """For each header, good values and bad ones."""
    free = ["Platform", "Home-page", "Author", "Author-email", "License", "Supported-Platform", "Download-URL"]
    free += ["Classifier", "Requires", "Provides", "Obsoletes", "Maintainer", "Maintainer-email", "Provides-Dist"]
    free += ["Obsoletes-Dist", "Requires-External", "Description"]
    types = ["text/plain", "text/x-rst; charset=UTF-8", "text/markdown; variant=CommonMark", "text/plain; variant=x"]
    return {name: (["any", "A :: B", "two\n  lines", "x, y"], []) for name in rng.sample(free, 4)} | {
        "Summary": (["Does things"], ["two\n lines"]),
        "Keywords": (["a,b", "web , http client", "one"], []),
        "Requires-Dist": ([requirement(rng).strip() for _ in range(2)], ["a b", "x>=1.*"]),
        "Requires-Python": ([">=3.8, <4", "~= 3.10"], ["3.8"]),
        "Project-URL": (["Home, https://example.org", "Docs,https://example.org/a,b", "Bare", "Bugs , here"], []),
        "Description-Content-Type": (types, ["text/html", "text/plain; charset=ascii", "text/markdown; variant=x"]),
        "Provides-Extra": (NAMES, ["-x", "a b"]),
        "Dynamic": (["Requires-Dist", "summary", "CLASSIFIER"], ["Version", "colour"]),
        "License-Expression": ([expression(rng, 0)], ["Nope-1.0"]),
        "License-File": (["LICENSE", "docs/COPYING.txt"], ["../L", "/L", "L*", "a\\L"]),
    }


def document(rng, untidy, wrong):
    edition = rng.choice(["1.0", "1.1", "1.2", "2.1", "2.2", "2.3"] + ["2.4"] * 14)
    first = {
        "Metadata-Version": ([edition], ["2.0"]),
        "Name": (NAMES, ["_x"]),
        "Version": ([spelled(rng).strip()], ["x"]),
    }
    chosen = [item for item in first.items() if rng.random() > wrong / 4]
    chosen += rng.sample(list(headers(rng).items()), rng.randint(2, 6))
    repeats = ("Requires-Dist", "Project-URL", "Provides-Extra", "Dynamic", "License-File", "Classifier", "Platform")
    lines = []
    for name, (good, bad) in chosen:
        for _ in range(1 + (rng.random() < (0.4 if name in repeats else untidy))):
            lines.append(f"{recase(rng, name)}: {rng.choice(bad if bad and rng.random() < wrong else good)}\n")
    return "".join(lines) + maybe(rng, untidy * 2, "X-Colour: red\n") + maybe(rng, 0.4, "\nAbout it.\n\nName: more\n")


def email(rng):
    return [["parse_email", document(rng, 0.12, 0.1)]]


def validation(rng):
    return [["validate", document(rng, 0.01, rng.choice([0, 0, 0.3]))]]


GROUPS = [versions, ordering, specifiers, sets, marker_text, evaluation, requirements, filenames, tags, licences]
GROUPS += [email, validation]
VISIBLE = [
    case(["describe", "Version", "v1.0-RC.2+Abc_07"], ["sort", ["1.0", "1.0a1", "1.0.dev3"]], ["compare", "1", "x"]),
    case(
        ["describe", "Requirement", "Foo[b,a] (>=1.0,<2) ; os.name=='nt'"], ["filter", "Specifier", ">1", ["2a1"], None]
    ),
    case(["parse_wheel_filename", "A_b-1.0-2x-py2.py3-none-any.whl"], ["cpython_tags", [3, 3], ["cp33m"], ["p"]]),
    case(["validate", "Metadata-Version: 2.4\nName: A\nVersion: 1.0C1\nLicense-Expression: mit or isc\n\nText\n"]),
]


def cases(rng):
    while True:
        for group in GROUPS:
            yield case(*group(rng)) | {"group": group.__name__}
