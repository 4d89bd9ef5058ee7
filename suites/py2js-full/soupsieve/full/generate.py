# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import json

import bs4
import soupsieve

TAGS = ["div", "p", "a", "li"]
CLASSES = ["a", "b", "hot"]
VALUES = ["en", "en-US", "one two", "two", "Two", "", "network", "one-two"]
WORDS = ["red", "fox", "Red fox", "ox ", "re", "d f", " ", "\n"]
PLACES = ["first-child", "last-child", "only-child", "first-of-type", "last-of-type", "only-of-type", "empty", "root"]


def case(tree, queries, **more):
    request = {"tree": tree, "queries": queries, **more}
    return {"args": [], "stdin": json.dumps(request, ensure_ascii=False, separators=(",", ":"))}


def some(rng, chance, **choices):
    return {name.replace("_", "-"): rng.choice(values) for name, values in choices.items() if rng.random() < chance}


def plain(rng):
    return some(rng, 0.55, **{"class": [*CLASSES, "a b", "b  hot", "Hot"]}) | some(rng, 0.15, id=["x", "y"])


def grow(rng, tags=TAGS, attributes=plain, texts=(), size=(7, 13), parents=99):
    """A tree of about that size, in which only the first few elements may have children."""
    elements = [[rng.choice(tags), attributes(rng)]]
    for _ in range(rng.randint(*size)):
        parent = rng.choice(elements[:parents])
        if texts and rng.random() < 0.5:
            rng.choice(elements).append(rng.choice(texts))
        elements.append([rng.choice(tags), attributes(rng)])
        parent.append(elements[-1])
    return elements[0]


def walk(node):
    return [node, *(each for child in node[2:] if isinstance(child, list) for each in walk(child))]


def selects(make, count=4):
    return [["select", make()] for _ in range(count)]


def fruitful(tree, make, count=4):
    """A case whose selectors mostly match something in the tree."""

    def build(node):
        tag = bs4.Tag(name=node[0], attrs=node[1])
        for child in node[2:]:
            if not isinstance(child, dict):
                tag.append(child if isinstance(child, str) else build(child))
        return tag

    def selector():
        tries = [make() for _ in range(5)]
        return next((text for text in tries if soupsieve.select_one(text, root)), tries[0])

    root = build(tree)
    return case(tree, selects(selector, count - 1) + selects(make, 1))


def named(rng):
    """A compound that the document node cannot match, as those left of a combinator must be."""
    tag, name = rng.choice(TAGS), rng.choice(CLASSES)
    return rng.choice([tag, tag, tag, tag, f".{name}", f".{name}", f"{tag}.{name}", "[class]", "#x"])


def chain(rng, least=1, most=2):
    text = named(rng)
    for left in reversed(range(rng.randint(least, most) - 1)):
        last = "*" if left == 0 and rng.random() < 0.35 else named(rng)
        text += rng.choice([" ", " ", " > ", ">", " + ", " ~ ", "~"]) + last
    return text


def several(rng, make):
    return rng.choice([", ", ","]).join(make() for _ in range(rng.choice([1, 1, 2, 2, 3])))


def combinators(rng):
    return fruitful(grow(rng, texts=["t", {"comment": "c"}]), lambda: several(rng, lambda: chain(rng, 2, 3)))


def attributes(rng):
    def own(rng):
        return some(rng, 0.6, title=VALUES, data_k=VALUES) | some(rng, 0.4, type=["text", "TEXT", "Two", "two"])

    def selector():
        name = rng.choice(["title", "title", "data-k", "type", "TITLE"])
        operator = rng.choice(["=", "~=", "|=", "^=", "$=", "*=", "!="])
        value = rng.choice([*VALUES, "one", "two", "t", "wo", "EN", "text"])
        if rng.random() < 0.1 or (value == "" and operator[0] in "^$*"):
            return f"[{name}]"
        quote = rng.choice(['"', "'"] + [""] * (value != "" and " " not in value))
        gap = rng.choice(["", "", " "])
        return f"[{gap}{name}{gap}{operator}{gap}{quote}{value}{quote}{rng.choice(['', '', '', ' i', ' s', ' I'])}]"

    tree = grow(rng, attributes=own, size=(5, 8))
    return fruitful(tree, lambda: selector() + (selector() if rng.random() < 0.15 else ""), 5)


def structure(rng):
    def formula():
        step, offset = rng.choice([1, 2, 2, 3, -1, -2, 0]), rng.randint(-2, 4)
        if offset < 0 and step > 0 and offset % step == 0:  # The library miscounts these.
            offset = -offset
        head = {1: rng.choice(["n", "+n", "1n"]), -1: "-n"}.get(step, f"{step}{rng.choice('nnN')}")
        gap = rng.choice(["", " "])
        tail = f"{gap}{'-' if offset < 0 else '+'}{gap}{abs(offset)}" if offset else ""
        return rng.choice([head + tail] * 4 + [rng.choice(["even", "odd", "ODD"]), str(rng.randint(0, 4))])

    def selector():
        start = rng.choice(["", "", rng.choice(TAGS)])
        if rng.random() < 0.3:
            return f"{start}:{rng.choice(PLACES)}"
        kind = rng.choice(["child", "last-child", "of-type", "last-of-type"])
        among = " of " + several(rng, lambda: named(rng)) if "child" in kind and rng.random() < 0.4 else ""
        return f"{start}:nth-{kind}({formula()}{among})"

    tree = grow(rng, texts=["t", {"comment": "c"}], parents=3)
    for element in walk(tree):  # Without a last child that is text, the library misses the last element.
        if any(isinstance(child, list) for child in element[2:]) or rng.random() < 0.2:
            element.append(" ")
    return fruitful(tree, selector)


def logic(rng):
    def pseudo(depth):
        def item():
            lead = rng.choice(["", "> ", "+ ", "~ "]) if name == "has" else ""
            if depth and rng.random() < 0.3:
                return lead + rng.choice(["", named(rng)]) + pseudo(depth - 1)
            return lead + rng.choice([chain(rng), chain(rng), named(rng), ":" + rng.choice(PLACES)])

        name = rng.choice(["not", "not", "is", "where", "has", "has", "has", "matches"])
        return f":{name}({several(rng, item)})"

    return case(grow(rng), selects(lambda: rng.choice(["", "", named(rng), named(rng) + " "]) + pseudo(2)))


def text(rng):
    def word():
        chosen = rng.choice([*WORDS[:6], "redfox", "x", "Red"])
        return chosen if " " not in chosen and rng.random() < 0.4 else f'"{chosen}"'

    def selector():
        found = f":-soup-contains{rng.choice(['', '-own'])}({several(rng, word)})"
        return rng.choice([found, found, found, rng.choice(TAGS) + found, f":not({found})", ":empty"])

    tree = grow(rng, attributes=lambda _: {}, size=(4, 8))
    for element in walk(tree):
        for _ in range(rng.randrange(3)):
            element.insert(rng.randint(2, len(element)), rng.choice([*WORDS, {"comment": "red"}]))
    return case(tree, selects(selector))


def language(rng):
    tags = ["en", "en-US", "de", "de-DE", "de-Latn-DE", "de-x-DE", "DE-ch", "fr-CH", "de-DE-1996", "eng"]
    ranges = ["en", "de", "de-DE", "EN-us", '"*-CH"', '"de-*-DE"', '"*"', "\\*-DE", "'fr'", "de-1996", "de-Latn"]
    is_xml = rng.random() < 0.25
    keys = ["xml:lang", "xml:lang", "lang"] if is_xml else ["lang"]
    tree = grow(rng, attributes=lambda rng: some(rng, 0.5, **{rng.choice(keys): tags}), size=(5, 9))
    if not is_xml and rng.random() < 0.4:
        meta = {"http-equiv": rng.choice(["content-language", "content-language", "refresh"])}
        tree = ["html", {}, ["head", {}, ["meta", meta | {"content": rng.choice(tags)}]], ["body", {}, tree]]
    return case(tree, selects(lambda: f":lang({several(rng, lambda: rng.choice(ranges))})"), xml=is_xml)


def direction(rng):
    texts = ["abc", "שלום", "سلام", "12 ", "1 שם a", "- a שם"]
    dirs = ["ltr", "rtl", "rtl", "RTL", "auto", "auto", "auto", "up"]
    tree = grow(rng, ["div", "p", "bdi"], lambda rng: some(rng, 0.5, dir=dirs), [*texts, {"comment": "a"}], (3, 7))
    for parent in rng.choices(walk(tree), k=3):
        own = some(rng, 0.6, dir=dirs)
        field = own | some(rng, 0.85, type=["text", "tel", "tel", "email", "checkbox"], value=[*texts, ""])
        parent.append(rng.choice([["input", field], ["textarea", own, *rng.sample(texts, rng.randrange(2))]]))
    return case(tree, [["select", ":dir(ltr)"], ["select", rng.choice(["", "p", "div > "]) + ":dir(rtl)"]])


def flags(rng, *names):
    return {name: "" for name in names if rng.random() < 0.3}


def field(rng):
    kind = rng.randrange(9)
    common = flags(rng, "disabled", "required", "readonly") | some(rng, 0.5, placeholder=["hint", "hint", ""])
    if kind < 3:
        types = ["text", "", "hidden", "number", "date", "EMAIL", "color", "submit", "password"]
        return ["input", common | some(rng, 0.8, type=types) | some(rng, 0.3, value=["", "v"])]
    if kind < 5:
        own = {"type": rng.choice(["radio", "radio", "checkbox"])} | some(rng, 0.85, name=["g", "g", "h", ""])
        return ["input", own | flags(rng, "checked", "indeterminate")]
    if kind == 5:
        return ["textarea", common, *rng.sample(["\n", "words", " "], rng.randrange(2))]
    if kind == 6:
        options = [["option", flags(rng, "selected", "disabled")] for _ in range(2)]
        return [
            "select",
            flags(rng, "disabled", "required"),
            options[0],
            ["optgroup", flags(rng, "disabled"), options[1]],
        ]
    if kind == 7:
        return ["button", flags(rng, "disabled") | some(rng, 0.8, type=["submit", "submit", "reset"])]
    editable = some(rng, 0.8, contenteditable=["", "TRUE", "false"])
    return rng.choice([["progress", some(rng, 0.5, value=["1"])], ["div", editable, ["p", {}]]])


def forms(rng):
    def fields(depth):
        for _ in range(rng.randint(1, 3)):
            if depth and rng.random() < 0.3:
                legends = [["legend", {}, field(rng)] for _ in range(rng.randrange(3))]
                yield ["fieldset", some(rng, 0.6, disabled=[""]), *legends, *fields(depth - 1)]
            else:
                yield field(rng)

    tree = ["div", {}, *(["form", {}, *fields(2)] for _ in range(rng.randint(1, 2))), *fields(0)]
    states = ["checked", "default", "disabled", "enabled", "required", "optional", "read-write", "read-only"]
    return case(
        tree, [["select", f":{name}"] for name in rng.sample([*states, "placeholder-shown", "indeterminate"], 5)]
    )


def ranges(rng):
    dates = ["2020-02-29", "2021-02-29", "2021-04-31", "2021-04-30", "1999-12-31", "2000-02-29", "2021-13-01"]
    times = ["00:00", "06:30", "12:00", "22:15", "23:59", "24:00", "12:60", "6:30"]
    numbers = ["0", "5", "10", "-3", "2.5", ".5", "-0.5", "9", "ten", ""]
    values = {
        "number": numbers,
        "range": numbers,
        "text": numbers,
        "date": dates,
        "time": times,
        "month": ["2020-01", "2020-12", "2021-06", "2019-13", "2020-00", "1999-07"],
        "week": ["2020-W01", "2020-W52", "2021-W10", "2021-W00", "2021-W54", "1999-W30"],
        "datetime-local": [f"{rng.choice(dates)}T{rng.choice(times[:6])}" for _ in range(6)],
    }
    kinds = rng.choices(list(values), k=rng.randint(5, 8))
    inputs = [
        ["input", {"type": kind} | some(rng, 0.8, **dict.fromkeys(["min", "max", "value"], values[kind]))]
        for kind in kinds
    ]
    return case(["form", {}, *inputs], [["select", ":in-range"], ["select", ":out-of-range"]])


def namespaces(rng):
    def selector():
        prefix = rng.choice(["", "", "a|", "b|", "a|", "*|", "|", "z|"])
        tail = ["[href]", "[a|href]", "[b|href='2']", "[|href]", ":first-of-type", ":last-of-type", "[type=t]", ":link"]
        return prefix + rng.choice(["item", "item", "Item", "a", "*", "*"]) + rng.choice([""] * 12 + tail)

    def own(rng):
        return some(rng, 0.3, **{"href": "12", "p:href": "12", "q:href": "12", "type": "tT"})

    tree = grow(rng, ["item", "p:item", "q:item", "p:a", "a", "Item", "q:Item"], own, size=(6, 10))
    spaces = dict(zip("ab", rng.sample(["urn:p", "urn:q"], 2), strict=True)) | some(rng, 0.3, **{"": ["urn:p"]})
    return case(tree, selects(selector, 5), xml=True, namespaces=spaces)


def functions(rng):
    tree = grow(rng)
    count = len(walk(tree))
    custom = {":--one": several(rng, lambda: chain(rng)), ":--two": f":--one > *, {named(rng)}"}

    def query():
        function = rng.choice(["select", "select", "select_one", "match", "closest", "filter"])
        selector = rng.choice([named(rng), chain(rng), ":--one", ":--two", ":not(:--one)", "*"])
        if function == "filter" and rng.random() < 0.5:
            return [function, selector, rng.sample(range(count), 5)]
        if rng.random() < 0.35:
            selector = rng.choice([":scope > *", f"& {named(rng)}", ":scope", ":not(:scope)", ":has(> :scope)"])
        at = rng.randrange(count if function in ("match", "closest") else 3)
        if function == "select":
            return [function, selector, rng.choice([at, None]), rng.randrange(4)]
        return [function, selector, at]

    return case(tree, [query() for _ in range(6)], custom=custom)


def syntax(rng):
    spellings = {
        "1st": ["\\31 st", "\\000031st"],
        "a.b": ["a\\.b", "a\\2e b"],
        "é": ["é", "\\e9 ", "\\0000E9"],
        "x:y": ["x\\:y"],
        "--v": ["--v", "\\--v"],
        "_u": ["_u", "\\_u"],
    }
    tags = ["div", "DIV", "p", "a", "area", "my-tag", "details", "video"]

    def own(rng):
        return some(rng, 0.5, **{key: list(spellings) for key in ("id", "class")}) | flags(rng, "href", "open", "muted")

    def valid():
        name, tag = rng.choice(rng.choice(list(spellings.values()))), rng.choice(tags)
        idle = rng.choice(["hover", "visited", "focus", "target", "active", "host", "host(p)", "current(p, a)"])
        state = rng.choice(["link", "any-link", "defined", "open", "muted", "FIRST-child"])
        return rng.choice(
            [f"#{name}", f".{name}", f"[id={name}]", f'[class="{name}"]', f" {tag.upper()} ", f":{state}", f":{state}"]
            + [f"/* c */ {tag} > *", f"{tag}:not(:{idle})", f"{tag}, :{idle}", f":is({tag}, , p)", ":where()"]
        )

    broken = ["", "p,", ", p", "p >", "> p", "p > > a", "[id]p", ":not(p", "p)", "[id", "[id=1]", "[id=]", "#1", "."]
    broken += [":nope", ":--nope", ":is(:nope)", ":not()", ":has()", ":root(p)", ":not", ":nth-child(x)", "p::before"]
    broken += [":nth-of-type(1 of p)", ":dir(up)", ":lang()", "p $ a", ":has(> > p)", ":nth-child(2n+)"]
    queries = selects(valid) + [["select", rng.choice(broken)]] * (rng.random() < 0.7)
    queries.append(["escape", "".join(rng.choices("--019aZ_ .#é\x00\x01\t(", k=rng.randint(1, 4)))])
    rng.shuffle(queries)
    return case(grow(rng, tags, own, size=(5, 8)), queries)


GROUPS = [
    combinators,
    attributes,
    structure,
    logic,
    text,
    language,
    direction,
    forms,
    ranges,
    namespaces,
    functions,
    syntax,
]
LIST = ["ul", {"id": "x"}, ["li", {"class": "a b"}, "red fox"], ["li", {"lang": "de-CH"}, ["a", {"href": "#"}]], " "]
VISIBLE = [
    case(LIST, [["select", "#x > li:nth-child(odd), :link"], ["select", "li:has(a):lang(de)"], ["select", "li >"]]),
    case(LIST, [["closest", "li", 3], ["match", ":-soup-contains(fox)", 1], ["select_one", "p"], ["escape", "1 a"]]),
    case(["form", {}, ["input", {"type": "number", "max": "5", "value": "7"}]], [["select", ":out-of-range:enabled"]]),
    case(
        ["p:a", {}, ["a", {}], ["q:a", {"p:k": "1"}]], [["select", "s|a, [s|k]"]], xml=True, namespaces={"s": "urn:p"}
    ),
]


def cases(rng):
    while True:
        for group in GROUPS:
            yield group(rng) | {"group": group.__name__}
