# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json

FILES = ["a.py", "b.py", "ab.txt", "Main.c", "notes.txt", "x1", "x22", "test_a.py", "README", "a-b.md", "c.tar.gz"]
HIDDEN = [".env", ".old.py"]
FOLDERS = ["src", "lib", "doc", "Build", "v2"]
SETS = [
    "[a-c]",
    "[!a-c]",
    "[^x]",
    "[A-Z]",
    "[0-9]",
    "[a-z0-9]",
    "[xyz_]",
    "[]a]",
    "[!]]",
    "[a-]",
    "[-.]",
    "[z-a]",
    "[z-ab]",
]
SETS += ["[\\]x]", "[a\\-z]", "[*?]", "[a!^]", "[![:alpha:]]", "[[:digit:]a-c]", "[[:upper:][:punct:]]", "[&~|]"]
SETS += [f"[[:{name}:]]" for name in ("alnum", "alpha", "digit", "lower", "upper", "punct", "space", "xdigit", "word")]


def case(calls, **more):
    return {"args": [], "stdin": json.dumps({**more, "calls": calls}, separators=(",", ":"))}


def flags(rng, always="", **chances):
    return " ".join(always.split() + [name for name, chance in chances.items() if rng.random() < chance])


def blur(rng, name):
    """A pattern for that name. A leading star is followed by nothing that could match a hidden name's dot."""
    cut, (_, dot, ending) = rng.randint(1, len(name)), name[1:].rpartition(".")
    options = [name, "*", name[:cut] + "*", name[: cut - 1] + "?" + name[cut:], name[0] + "*" + name[-1]]
    options += ["?" * len(name), f"*{name[-1]}", f"[{name[0]}z]*", f"[!{rng.choice('asx')}]*", f"*{name[-1]}*"]
    return rng.choice(options + [f"*.{ending}"] * 4 * bool(dot))


def wildcards(rng):
    names = rng.sample([*FILES, *HIDDEN, "src/a.py", "A.PY", "a*b", "main.C"], 9)

    def pattern():
        name = rng.choice(names)
        text = "a\\*b" if name == "a*b" else blur(rng, name)
        return text.swapcase() if rng.random() < 0.15 else text

    calls = [["fnmatch.filter", pattern(), flags(rng, DOTMATCH=0.3, IGNORECASE=0.3, CASE=0.1)] for _ in range(4)]
    return case(calls, names=names)


def sets(rng):
    names = rng.sample("abcfxzAFZ07_-].!^*[ &", 11) + ["".join(rng.choices("ab1Z-.", k=2)) for _ in range(4)] + ["[a"]

    def pattern():
        first = rng.choice(SETS)
        return rng.choice([first] * 6 + [first + rng.choice(SETS), first + "*", "?" + first, "[a", "\\[*"])

    return case([["fnmatch.filter", pattern(), flags(rng, DOTMATCH=0.3)] for _ in range(4)], names=names)


def extended(rng):
    names = sorted(
        {"".join(rng.choices("aabbc1", k=rng.randint(1, 4))) + rng.choice(["", "", ".c"]) for _ in range(14)}
    )

    def items(depth, is_repeated=False):
        # In a repeated list at the start, the library keeps ? from matching any dot, not just a leading one.
        atoms = ["a", "b", "c", "ab", "1", "[ab]", "[0-9]", "a*", "bb"] + ["?", "*.c"] * (not is_repeated)
        return "|".join(
            rng.choice("ab") + group(0) if depth and rng.random() < 0.25 else rng.choice(atoms)
            for _ in range(rng.randint(1, 3))
        )

    def group(depth):
        kind = rng.choice("?*+@")
        return f"{kind}({items(depth, kind in '*+')})"

    def pattern():
        start = rng.choice(["", "", "", "a", "?"])
        if rng.random() < 0.3:  # After !(...), the library agrees with Bash only on plain text.
            return f"{start}!({items(1)}){rng.choice(['', '', '.c', 'b'])}"
        return start + group(1) + rng.choice(["", "*", ".c", group(0), group(0)])

    calls = [[rng.choice(["fnmatch.filter", "glob.globfilter"]), pattern(), "EXTMATCH"] for _ in range(4)]
    return case(calls + [["fnmatch.filter", "?(a|b)"]] * (rng.random() < 0.1), names=[*names, "x(a|b)"])


def expansion(rng):
    names = rng.sample([f"{stem}{end}" for stem in "abc" for end in ("", "1", "2", "3", "02", "10")], 11) + [
        "a{1}",
        "a|b",
    ]

    def braces():
        stem = rng.choice(["a", "?", "{a,b}", "{a..c}", "{c..b}", "{a,{b,c}}", "[ab]"])
        ends = [
            "{1,2}",
            "{,1}",
            "{1..3}",
            "{3..2}",
            "{01..03}",
            "{1..10..3}",
            "{1{,0},3}",
            "{1}",
            "\\{1\\}",
            "{2,*0}",
            "*",
        ]
        return stem + rng.choice(ends)

    def bars():
        return "|".join(rng.sample(["a*", "b?", "*2", "c", "a\\|b", "a[|]b", "@(b|c)1", braces()], rng.randint(2, 3)))

    def call():
        patterns = rng.choice([braces(), braces(), bars(), bars(), [braces(), bars()]])
        chosen = flags(rng, "EXTMATCH", BRACE=0.9, SPLIT=0.85)
        limit = [{"limit": rng.choice([0, 2, 3, 4, 6, 9, 12])}] * (rng.random() < 0.25)
        return [rng.choice(["fnmatch.filter", "glob.globfilter"]), patterns, chosen, *limit]

    return case([call() for _ in range(4)], names=names)


def negation(rng):
    names = rng.sample([*FILES, *HIDDEN, *HIDDEN, "!a", "-a"], 9)

    def call():
        wanted = rng.sample(["*", "*", ".*", blur(rng, rng.choice(FILES))], rng.choice([0, 1, 1, 1, 2]))
        unwanted = [blur(rng, rng.choice(FILES)) for _ in range(rng.randint(1, 2))]
        function = rng.choice(["fnmatch.filter", "glob.globfilter"])
        if rng.random() < 0.25:
            return [function, [*wanted, "!a"], flags(rng, NEGATE=0.3, DOTMATCH=0.2), {"exclude": unwanted}]
        mark = rng.choice("!!-")
        patterns = wanted + [mark + each for each in unwanted] + rng.choice([[], [], [], ["\\!a"], ["-a"], ["!(*.py)"]])
        rng.shuffle(patterns)
        chosen = flags(rng, "EXTMATCH" + " MINUSNEGATE" * (mark == "-"), NEGATE=0.95, NEGATEALL=0.6, DOTMATCH=0.2)
        return [function, "|".join(patterns), chosen + " SPLIT"] if rng.random() < 0.3 else [function, patterns, chosen]

    return case([call() for _ in range(4)], names=names)


def paths(rng, count):
    folders = [""]
    for _ in range(4):
        folders.append(rng.choice(folders[:3]) + rng.choice([*FOLDERS, ".git"]) + "/")
    files = {rng.choice(folders) + rng.choice(FILES + HIDDEN) for _ in range(count)}
    return sorted(files | set(rng.sample(folders[1:], 2)))


def path_pattern(rng, names, stars=0.0, star="**", slash=0.1):
    """Blurs one of the paths, and may put one globstar in place of some segments."""
    name = rng.choice(names)
    parts = [blur(rng, part) if rng.random() < 0.7 else part for part in name.rstrip("/").split("/")]
    if rng.random() < stars:
        start = rng.randrange(len(parts))
        parts[start : rng.randint(start, len(parts))] = [star]
    return "/".join(parts) + "/" * (parts[-1] != star and rng.random() < (5 * slash if name[-1] == "/" else slash / 3))


def segments(rng):
    names = paths(rng, 7) + rng.sample([".", "..", "src/..", "./a.py", "src//a.py", "src", "../lib"], 3)

    def call():
        pattern = rng.choice([path_pattern(rng, names[:-3])] * 6 + [".*", "*/.*", "./*", "src//*", "*/*", "../*"])
        return ["glob.globfilter", pattern, flags(rng, DOTMATCH=0.35, NODOTDIR=0.3, NODIR=0.2, IGNORECASE=0.1)]

    return case([call() for _ in range(5)], names=names)


def globstars(rng):
    names = paths(rng, 9) + [rng.choice(FOLDERS)]

    def call():
        kind = rng.random()
        if kind < 0.15:
            pattern = rng.choice([blur(rng, rng.choice(names).rstrip("/").split("/")[-1])] * 3 + ["src/*"])
            return ["glob.globfilter", pattern, flags(rng, "MATCHBASE", DOTMATCH=0.3, NODIR=0.2)]
        if kind < 0.3:
            tails = ["/".join(name.rstrip("/").split("/")[-2:]) for name in names]
            return ["path.match", path_pattern(rng, tails, slash=0), flags(rng, DOTMATCH=0.3)]
        pattern = path_pattern(rng, names, 1, rng.choice(["**"] * 5 + ["***"]))
        pattern = f"**/{rng.choice(FOLDERS)}/**" if rng.random() < 0.1 else pattern
        return ["glob.globfilter", pattern, flags(rng, GLOBSTAR=0.85, GLOBSTARLONG=0.2, DOTMATCH=0.3, NODIR=0.15)]

    return case([call() for _ in range(4)], names=names)


def windows(rng):
    drives = rng.choice([[""], ["c:/", "C:/", "d:/"], ["//host/share/", "//HOST/Share/", "//host/other/"]])
    plain = paths(rng, 6)

    def respell(text, backslash):
        text = text.upper() if rng.random() < 0.2 else text
        return text.replace("/", backslash) if rng.random() < 0.4 else text

    def call():
        pattern = respell(rng.choice(drives[:2]) + path_pattern(rng, plain, 0.4), "\\\\")
        return ["glob.globfilter", pattern, flags(rng, "FORCEWIN GLOBSTAR", CASE=0.3, DOTMATCH=0.2, NODIR=0.15)]

    return case([call() for _ in range(4)], names=[respell(rng.choice(drives) + name, "\\") for name in plain])


def escaping(rng):
    def text(pool):
        return "".join(rng.choices(pool, k=rng.randint(1, 4)))

    names = sorted({text("ab*?[]!-(){}|~\\") for _ in range(6)} | {"ab", "Ab"})
    module, chosen = rng.choice(["fnmatch", "glob"]), rng.choice(names)
    escaped = "".join(each if each.isalpha() else "\\" + each for each in chosen)
    raw = rng.choice(["\\x61", "\\u0041", "\\141", "\\U00000061"]) + rng.choice(["b", "*", "\\x62", "?"])

    def magic():
        chances = dict.fromkeys(["BRACE", "SPLIT", "EXTMATCH", "NEGATE", "MINUSNEGATE"], 0.35)
        chances["GLOBTILDE"] = 0.35 * (module == "glob")
        return [f"{module}.is_magic", text([*"abc./" * 2, *"!-(){}|~" * 2, *"*?[]\\"]), flags(rng, **chances)]

    calls = [[f"{module}.escape", text("ab. /*?[]!-(){}|~\\@+^") + chosen], magic(), magic(), magic()]
    calls.append(["fnmatch.filter", escaped, flags(rng, BRACE=0.5, SPLIT=0.5, EXTMATCH=0.5, NEGATE=0.5)])
    return case([*calls, ["fnmatch.filter", raw, flags(rng, RAWCHARS=0.9)]], names=names)


def searching(rng):
    tree = paths(rng, 9)

    def call():
        pattern = path_pattern(rng, tree, 0.5)
        chosen = flags(rng, GLOBSTAR=0.9, DOTMATCH=0.25, MARK=0.3, NODIR=0.15)
        kind = rng.random()
        if kind < 0.1:
            return ["glob.glob", rng.choice([".*", "*/.*", "./*"]), flags(rng, SCANDOTDIR=0.5, MARK=0.3)]
        if kind < 0.2:
            return ["glob.glob", rng.choice(["**/", "*/**/", "**/*.@(py|txt)"]), chosen + " EXTMATCH"]
        if kind < 0.3:
            return ["glob.glob", blur(rng, rng.choice(FILES + FOLDERS)), chosen + " MATCHBASE"]
        return ["glob.glob", pattern.lower(), chosen + " IGNORECASE"] if kind < 0.4 else ["glob.glob", pattern, chosen]

    return case([call() for _ in range(4)], tree=tree)


def combined_search(rng):
    tree = paths(rng, 9)
    names = [name.rstrip("/") for name in rng.sample(tree, 4)] + ["src", "lib/a.py"]

    def call():
        wanted = [path_pattern(rng, tree, 0.6) for _ in range(rng.randint(1, 2))]
        unwanted = path_pattern(rng, tree, 0.4)
        chosen = flags(rng, "GLOBSTAR", DOTMATCH=0.2, NODIR=0.15)
        return rng.choice(
            [
                ["glob.glob", [*wanted, "*"], flags(rng, chosen, NOUNIQUE=0.6)],
                ["glob.glob", "{" + ",".join([*wanted, "*.py"]) + "}", chosen + " BRACE", {"limit": rng.randint(2, 7)}],
                ["glob.glob", "|".join([*wanted, "!" + unwanted]), chosen + " SPLIT NEGATE"],
                ["glob.glob", "!" + unwanted, chosen + " NEGATE NEGATEALL"],
                ["glob.glob", "**", chosen, {"exclude": unwanted}],
                ["glob.globfilter", wanted, chosen + " REALPATH"],
                ["path.glob", wanted, chosen],
                ["path.rglob", blur(rng, rng.choice(FILES + FOLDERS)), chosen],
            ]
        )

    return case([call() for _ in range(4)], tree=tree, names=names)


def linked(rng, count):
    tree = paths(rng, count)
    target = rng.choice([name.split("/")[0] for name in tree if "/" in name])
    return tree, target, [*tree, f"link -> {target}"]


def links(rng):
    tree, target, entries = linked(rng, 6)
    through = [name.replace(target, "link", 1) for name in tree if name.startswith(target + "/")]

    def call():
        is_long = rng.random() < 0.35
        star = rng.choice(["**", "***"]) if is_long else "**"
        pattern = rng.choice(
            [star, f"{star}/", f"{star}/*.py", f"{star}/*/*", *[path_pattern(rng, through, 0.7, star)] * 3]
        )
        return [
            "glob.glob",
            pattern,
            flags(rng, "GLOBSTARLONG" if is_long else "GLOBSTAR", FOLLOW=0.4, MARK=0.3, NODIR=0.15),
        ]

    return case([call() for _ in range(3)], tree=entries)


def walking(rng):
    tree, _, entries = linked(rng, 10)
    files, folders = [name for name in tree if name[-1] != "/"], [name for name in tree if name[-1] == "/"]

    def pattern(names, is_path):
        if is_path and rng.random() < 0.7:
            return rng.choice(["", "", "/"]) + path_pattern(rng, names, 0.5, slash=0)
        return blur(rng, rng.choice(names).rstrip("/").split("/")[-1])

    def call():
        mode = rng.choice(["", "", "", "FILEPATHNAME", "DIRPATHNAME", "PATHNAME"])
        chosen = flags(rng, mode, RECURSIVE=0.9, HIDDEN=0.35, SYMLINKS=0.3, GLOBSTAR=0.7 * bool(mode), MATCHBASE=0.2)
        first, second = (pattern(files, mode in ("FILEPATHNAME", "PATHNAME")) for _ in range(2))
        text = rng.choice(["", first, first, f"{first}|{second}", f"{first}|!{second}", f"!{second}"])
        options = [{"exclude_pattern": pattern(folders, mode in ("DIRPATHNAME", "PATHNAME"))}] * (rng.random() < 0.45)
        return ["WcMatch", text, chosen, *options]

    return case([call() for _ in range(3)], tree=entries)


GROUPS = [wildcards, sets, extended, expansion, negation, segments, globstars, windows, escaping, searching]
GROUPS += [combined_search, links, walking]
TREE = ["a.py", ".env", "src/b.py", "src/lib/", "link -> src"]
VISIBLE = [
    case(
        [["fnmatch.filter", "*.@(py|c)|!a*", "EXTMATCH SPLIT NEGATE"], ["fnmatch.escape", "a[1]"]],
        names=["a.py", "b.c"],
    ),
    case(
        [["glob.globfilter", "src/**", "GLOBSTAR"], ["glob.globfilter", "{1..3}", "BRACE", {"limit": 2}]],
        names=["src", "src/", "src/a/b", "src/.a"],
    ),
    case([["glob.glob", "**", "GLOBSTAR MARK"], ["glob.glob", ["src/**", "*/*.py"], "GLOBSTAR"]], tree=TREE),
    case([["WcMatch", "*.py", "RECURSIVE SYMLINKS", {"exclude_pattern": "src"}]], tree=TREE),
]


def cases(rng):
    while True:
        for group in GROUPS:
            yield group(rng) | {"group": group.__name__}
