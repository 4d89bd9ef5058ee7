# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import copy
import json

import jsonpath

KEYS = ["a", "b", "c", "id", "x-y"]
WORDS = ["ant", "Ant", "bee", "beetle", "", "a.b", "cat9", "é😀"]
NUMBERS = [2, 3, 5, 10, -4, 2.5, 100]  # Not 0 or 1, which the library confuses with Booleans inside collections.
ODD_KEYS = ["a b", "it's", 'say "hi"', "é", "😀", "a/b", "t\tab", "new\nline", "back\\slash", "", "$", "_u", "a.b"]
OPERATORS = ["==", "!=", "<", "<=", ">", ">="]


def case(data, calls, **more):
    request = {"data": data, **more, "calls": calls}
    return {"args": [], "stdin": json.dumps(request, ensure_ascii=False, separators=(",", ":"))}


def scalar(rng):
    return rng.choice([*WORDS[:4], *NUMBERS, True, False, None])


def tree(rng, depth=3, keys=KEYS, least=2):
    def child():
        return (
            tree(rng, depth - 1, keys, 0 if rng.random() < 0.2 else 1)
            if depth > 1 and rng.random() < 0.6
            else scalar(rng)
        )

    size = rng.randint(least, 3)
    return [child() for _ in range(size)] if rng.random() < 0.35 else {key: child() for key in rng.sample(keys, size)}


def nodes(value, parts=()):
    yield parts, value
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from nodes(child, (*parts, key))


def records(rng):
    def record():
        fields = {
            "n": rng.choice([*NUMBERS, *NUMBERS, "5", None]),
            "m": rng.choice(NUMBERS),
            "s": rng.choice(WORDS),
            "ok": rng.choice([True, False, None]),
            "tags": rng.sample(WORDS[:4], rng.randrange(4)),
            "o": {key: rng.choice(NUMBERS[:3]) for key in rng.sample(KEYS[:3], rng.randrange(3))},
        }
        return {key: value for key, value in fields.items() if rng.random() < 0.75}

    return [{"id": index + 2} | record() for index in range(rng.randint(4, 5))]


def finder(rng):
    return rng.choice(["find", "findall", "findall_async"])


def segment(rng, part, dots="."):
    if rng.random() < 0.25:
        return rng.choice([dots + "*", dots[1:] * 2 + "[*]"])
    if isinstance(part, str) and rng.random() < 0.6:
        return dots + part
    others = [json.dumps(rng.choice(KEYS)), str(rng.randint(-3, 2)), "*"]
    selectors = [repr(part), *rng.sample(others, rng.choice([0, 0, 1, 2]))]
    rng.shuffle(selectors)
    return f"{dots[1:] * 2}[{rng.choice([',', ', ', ' , ']).join(selectors)}]"


def children(rng):
    data = tree(rng)

    def path():
        parts, _ = rng.choice(list(nodes(data))[1:])
        return "$" + "".join(rng.choice([""] * 9 + [" "]) + segment(rng, part) for part in parts)

    return case(data, [[finder(rng), path()] for _ in range(3)], strict=rng.random() < 0.5)


def descendants(rng):
    data = tree(rng)

    def path():
        parts = rng.choice(list(nodes(data))[1:])[0][-rng.randint(1, 2) :]
        return "$" + "".join(
            segment(rng, part, ".." if not index or rng.random() < 0.3 else ".") for index, part in enumerate(parts)
        )

    return case(data, [[finder(rng), path()] for _ in range(2)], strict=rng.random() < 0.5)


def slices(rng):
    def selector():
        if rng.random() < 0.2:
            return str(rng.choice([rng.randint(-9, 9)] * 5 + [2**53 - 1, 2**53]))
        start, end = (rng.choice(["", "", str(rng.randint(-9, 9)), str(rng.randint(-3, 3))]) for _ in range(2))
        step = rng.choice([[], [], [""], ["2"], ["-1"], ["-1"], ["-2"], ["3"], ["0"]])
        return rng.choice([":", ":", " : "]).join([start, end, *step])

    data = {"v": list(range(10, 10 + rng.randint(3, 8))), "w": [[2, 3, 4], [], {"a": 5}, [6, 7]]}
    starts = ["$.v", "$.v", "$.v", "$.w[*]", "$.w"]
    # Without the space, the library rejects an index before a slice that starts with a colon.
    paths = [f"{rng.choice(starts)}[{', '.join(selector() for _ in range(rng.choice([1, 1, 2])))}]" for _ in range(4)]
    return case(data, [[finder(rng), path] for path in paths], strict=rng.random() < 0.5)


def names(rng):
    data = {key: index for index, key in enumerate(rng.sample(ODD_KEYS, 6))}

    def quoted(key):
        text = json.dumps(key, ensure_ascii=rng.random() < 0.5)
        text = text.replace("/", "\\/").replace("a ", "\\u0061 ") if rng.random() < 0.4 else text
        return text if rng.random() < 0.5 else "'" + text[1:-1].replace('\\"', '"').replace("'", "\\'") + "'"

    paths = [f"$[{quoted(key)}]" for key in rng.sample(list(data), 3)]
    paths.append(
        rng.choice(
            ["$.*", "$.*", "$.é", "$._u", "$..é", f"$[{quoted(rng.choice(ODD_KEYS))}]", "$['\\q']", "$['\\u12']"]
        )
    )
    return case(data, [["find", path] for path in paths], strict=rng.random() < 0.6)


def comparison(rng):
    number = rng.choice(["2", "3", "5", "10", "2.5", "-4", "1e1", "25e-1", "5.0"])
    operator, gap = rng.choice(OPERATORS), rng.choice([" ", " ", ""])
    pairs = [("@.n", number), ("@.m", number), ("@.n", "@.m"), ("@.s", repr(rng.choice(WORDS))), ("@.n", "'5'")]
    pairs += [("@.o.a", "@.o['b']"), ("@.tags[0]", "@.s"), ("@.tags[-1]", '"bee"'), ("@.m", "$[0].m"), ("@.n", "null")]
    pairs += [("@.o", "$[1].o"), ("@.tags", "$[-1].tags")]
    if operator in ("==", "!=") and rng.random() < 0.3:
        pairs = [("@.ok", word) for word in ("true", "false", "null", "1", "0")]
    return (gap + operator + gap).join(rng.choice(pairs)[:: rng.choice([1, 1, -1])])


def filtering(rng, make, **more):
    calls = [[rng.choice(["findall", "findall_async"]), f"$[?{make()}].id"] for _ in range(4)]
    return case(records(rng), calls, **more)


def comparisons(rng):
    return filtering(rng, lambda: comparison(rng), strict=rng.random() < 0.5)


def logic(rng):
    def term(depth):
        if depth and rng.random() < 0.3:
            return f"{rng.choice(['', '!'])}({expression(depth - 1)})"
        tests = [
            "@.ok",
            "@.n",
            "@.tags[1]",
            "@.o.*",
            "@..a",
            "@.tags[?@ == 'bee']",
            "@.o[?@ > 2]",
            "$[4]",
            "@.tags[1:]",
        ]
        return comparison(rng) if rng.random() < 0.4 else rng.choice(["", "", "!"]) + rng.choice(tests)

    def expression(depth):
        return term(depth) + "".join(rng.choice([" && ", " || ", "&&"]) + term(depth) for _ in range(rng.randrange(3)))

    return filtering(rng, lambda: expression(2), strict=rng.random() < 0.5)


def pattern(rng):
    return rng.choice(
        ["ant", "[aA]nt", "be+", "bee(tle)?", ".*e", "a.b", "a[.]b", "[a-z]{3,4}", "ant|bee", "..", "[^a]*", "t"]
    )


def functions(rng):
    def test():
        compared = f" {rng.choice(OPERATORS)} {rng.choice(['0', '1', '2', '3', '@.m'])}"
        sized = f"length({rng.choice(['@.s', '@.tags', '@.o', '@.n', '@', '@.tags[0]', 'value(@.tags.*)'])})"
        counted = (
            f"{rng.choice(['count', 'value'])}({rng.choice(['@.tags[*]', '@.o.*', '@..a', '@.n', '@.o[?@ > 2]'])})"
        )
        subject, text = (
            rng.choice(["@.s", "@.s", "@.tags[0]", "@.n"]),
            rng.choice([repr(pattern(rng))] * 8 + ["@.s", "'('"]),
        )
        matched = f"{rng.choice(['', '', '!'])}{rng.choice(['match', 'search'])}({subject}, {text})"
        return rng.choice([sized + compared, counted + compared, matched])

    return filtering(rng, test, strict=rng.random() < 0.5)


def extended_test(rng):
    word, field = (
        repr(rng.choice(WORDS[:4])),
        rng.choice(["@.n", "@.n", "@.ok", "@.s", "@.o.a", "@.tags", "@.o", "@.o.*"]),
    )
    kinds = ["undefined", "null", "string", "array", "object", "boolean", "number", "number"]
    aliases = [*kinds, "missing", "nil", "none", "str", "list", "dict", "bool", "int", "int", "float"]
    return rng.choice(
        [
            f"@.s in {rng.sample(WORDS, 3)}",
            f"@.m in {rng.sample(NUMBERS, 3)}",
            rng.choice([f"{word} in @.tags", f"@.tags contains {word}", "@.s contains 'e'", "'a' in @.o"]),
            f"@.s =~ /{pattern(rng)}/{rng.choice(['', 'i'])}",
            f"# {rng.choice(OPERATORS)} {rng.randrange(4)}",
            rng.choice([f"@.m {rng.choice(OPERATORS)} _.most", "@.s in _['words']", "@.o[?# == 'a']"]),
            f"@.ok {rng.choice(['==', '!='])} {rng.choice(['True', 'False', 'nil', 'None', 'Null', 'undefined', 'missing'])}",
            f"startswith(@.{rng.choice('ssn')}, {rng.choice(['be', 'a', '', '5'])!r})",
            f"{rng.choice(['typeof', 'type'])}({field}) {rng.choice(['==', '!='])} {rng.choice(kinds)!r}",
            f"{rng.choice(['isinstance', 'is'])}({field}, {rng.choice(aliases)!r})",
        ]
    )


def extended_filters(rng):
    def test():
        first, second = extended_test(rng), extended_test(rng)
        return rng.choice([first, first, first, f"{first} and {second}", f"{first} or {second}", f"not ({first})"])

    return filtering(rng, test, context={"most": rng.choice(NUMBERS), "words": rng.sample(WORDS, 3)})


def extended_paths(rng):
    data = {"a": tree(rng, 2), "b": {key: rng.choice(NUMBERS) for key in rng.sample(KEYS, 3)}}
    data |= {"v": rng.sample(NUMBERS, 4), "key": rng.choice(KEYS), "at": rng.randint(-5, 4)}

    def path():
        key, bound = rng.choice(KEYS), rng.choice(NUMBERS)
        keys = [
            "$.b.~",
            "$.a[~]",
            "$.a..~",
            f"$.b.~{key}",
            f"$.*[~'{key}']",
            f"$.b[~?@ > {bound}]",
            "$.b[~?# != 'a', 'a']",
        ]
        roots = [f"b.{key}", "v[1]", ".b.*", "['v'][-1]", f"^[?@.at < {bound}].key", "^[0].v[0]"]
        embedded = ["$.b[$.key]", "$.v[$.at]", "$.*[$.key, $['at']]", "$.v[$.none]"]
        operands = rng.sample(["$.v.*", "$.b.*", "$.v[:2]", f"$.b[?@ >= {bound}]", "$.at"], 3)
        joined = [
            " | ".join(operands[:2]),
            " & ".join(operands[:2]),
            "{} | {} & {}".format(*operands),
            "{} & {} | {}".format(*operands),
        ]
        return rng.choice(rng.choice([keys, keys, roots, embedded, joined, joined]))

    return case(data, [[finder(rng), path()] for _ in range(4)])


def syntax(rng):
    wrong = [
        "$[",
        "$[]",
        "$[0,]",
        "$[01]",
        "$[-0]",
        "$[0 1]",
        "$.",
        "$..",
        "$. id",
        "$[1:2:3:4]",
        "$[::01]",
        "$['id]",
        "$[1.5]",
    ]
    wrong += [
        "$[?]",
        "$[?2]",
        "$[?@.n && true]",
        "$[?(@.n]",
        "$[?@.n = 2]",
        "$[?@.* == 2]",
        "$[?@..a > 2]",
        "$[?@.n ==]",
    ]
    wrong += [
        "$[?length(@.s)]",
        "$[?length(@.*) == 2]",
        "$[?count(2) == 2]",
        "$[?match(@.s, 'a') == true]",
        "$[?nope(@.s)]",
    ]
    wrong += ["$[?match(@.s)]", "$[?length(@.s, 2) == 2]", "$[?@.tags[0,1] == 2]", "$[?count (@.*) == 2]", "$.1"]
    loose = [" $[0].id", "$[1].id ", "[0].id", "$[0].~", "$[0].id | $[1].id", "^[0][0].id", "$[$[0].id].id"]
    loose += [f"$[?{extended_test(rng)}].id" for _ in range(6)] + ["$[?not @.n].id", "$[?@.n and @.m].id"]
    right = [
        f"$[ ?( {comparison(rng)} ) ] .id",
        f"$\n[?\t{comparison(rng)}]['id']",
        "$[?count( @.* ) > 5].id",
        "$[ 0 , -1 ].id",
    ]
    paths = [rng.choice(wrong), rng.choice(loose), *rng.sample(right, 3)]
    rng.shuffle(paths)
    return case(
        records(rng), [["findall", path] for path in paths], strict=rng.random() < 0.5, context={"most": 3, "words": []}
    )


def queries(rng):
    def call():
        verbs = ["limit", "head", "first", "drop", "skip", "tail", "last", "take"]
        steps = [
            [verb, rng.choice([0, *[1, 2, 3] * 5, -1 * (verb != "take")])]
            for verb in rng.sample(verbs, rng.randrange(3))
        ]
        if rng.random() < 0.45:
            chosen = rng.sample(
                ["id", "$.s", "o.a", "o.b", rng.choice(["tags[1:]", "tags[1, 0]", "tags[-1]"]), "ok"], rng.randint(1, 3)
            )
            return [
                "query",
                rng.choice(["$.*", "$[1:]"]),
                steps,
                "select",
                rng.choice(["RELATIVE", "ROOT", "FLAT"]),
                *chosen,
            ]
        ending = rng.choice(["values", "locations", "items", "pointers", "first_one", "last_one"])
        return ["query", rng.choice(["$.*.id", "$..tags.*", "$..o.*", "$[0].*"]), steps, ending]

    return case(records(rng), [call() for _ in range(3)])


def pointer(parts):
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in parts)


def pointers(rng):
    data = tree(rng, keys=["a", "b", "a/b", "m~n", "", "a b", "~1"])
    places = [parts for parts, _ in nodes(data)]

    def place(stray=0.0):
        return [*rng.choice(places), *[rng.choice(["z", "-", "01", "-1", 7, 0])] * (rng.random() < stray)]

    def call():
        text, last = pointer(place(0.1)), rng.choice(places[1:])
        relative = (
            rng.choice("0011120") + rng.choice(["", "", "", "+1", "-1", "+9"]) + rng.choice(["", "/b", "/0/m~0n"])
        )
        return rng.choice(
            [
                ["resolve", rng.choice([text] * 12 + [place(), place(), "a"]), {}],
                ["resolve", pointer(place(0.6)), {"default": scalar(rng)}],
                ["resolve", text.replace(" ", "%20").replace("b", "%62"), {"uri_decode": rng.random() < 0.9}],
                ["resolve", text.replace("a", "\\u0061"), {"unicode_escape": rng.random() < 0.9}],
                ["resolve", pointer([*last[:-1], f"#{last[-1] or 1}"]), {}],
                ["exists", pointer(place(0.5))],
                rng.choice([["from_parts", place(0.5)], ["parent", text]]),
                ["join", text, *rng.sample(["c", "d/0", "/top", "x~1y"], rng.randint(1, 2))],
                ["is_relative_to", pointer(last), pointer(rng.choice([last[: rng.randint(0, 2)], place()]))],
                [
                    "to",
                    pointer([*last, rng.randrange(3)]),
                    rng.choice([relative] * 9 + ["0#", "1#", "0+1#", "01", "0+0", "5"]),
                ],
            ]
        )

    return case(data, [call() for _ in range(6)])


def operation(rng, state):
    places = dict(nodes(state))
    parts = rng.choice(list(places)[1:] or [(0,)])
    holder = rng.choice([each for each, value in places.items() if isinstance(value, dict | list)])
    size, is_array = len(places[holder]), isinstance(places[holder], list)
    name = rng.choice(["add", "add", "addne", "addap", "remove", "replace", "copy", "move", "test"])
    value, slot = (
        rng.choice([scalar(rng), scalar(rng), tree(rng, 1)]),
        rng.randint(0, size) if is_array else rng.choice(KEYS),
    )
    if name.startswith("add"):
        ends = {"add": ["-", "-", size + 1], "addne": ["-"], "addap": ["-", size + 3]}[name]
        slot = rng.choice(ends) if is_array and rng.random() < 0.4 else slot
        return {"op": name, "path": pointer([*holder, slot]), "value": value}
    source = pointer([*parts[:-1], 9] if rng.random() < 0.03 else parts)
    # A move out of an array shifts its neighbours, after which the library does not check the destination's index.
    is_shifted = name == "move" and isinstance(parts[-1], int) and holder[: len(parts) - 1] == parts[:-1]
    if name in ("copy", "move"):
        path = pointer([*parts[:-1], 0] if is_shifted else [*holder, slot])
        return {"op": name, "from": source, "path": path}
    value = places.get(parts) if name == "test" and rng.random() < 0.8 else value
    return {"op": name, "path": source} | ({} if name == "remove" else {"value": copy.deepcopy(value)})


def patches(rng):
    data = tree(rng)

    def call():
        state, operations = data, []
        for _ in range(rng.randint(1, 4)):
            operations.append(operation(rng, state))
            try:
                state = jsonpath.patch.apply(copy.deepcopy(operations[-1:]), copy.deepcopy(state))
            except jsonpath.JSONPatchError:
                break
        odd = [{"op": "drop", "path": "/a"}, {"op": "add", "path": "/a"}, {"op": "remove", "path": ""}]
        odd += [{"op": "add", "path": "a", "value": 2}, {"op": "add", "path": "/z/z", "value": 2}]
        odd += [{"op": name, "path": "", "value": [2]} for name in ("add", "replace")]
        return ["patch", operations + [rng.choice(odd)] * (rng.random() < 0.07)]

    return case(data, [call(), call()])


GROUPS = [children, descendants, slices, names, comparisons, logic, functions, extended_filters, extended_paths]
GROUPS += [syntax, queries, pointers, patches]
SHOP = {"items": [{"s": "ant", "n": 2, "tags": ["x"]}, {"s": "it's", "n": 7.5}], "at": -1}
VISIBLE = [
    case(SHOP, [["find", "$..[?@.n > 2 || length(@.tags) == 1].s"], ["findall", "$.items[::-1].n"], ["find", "$[01]"]]),
    case(SHOP, [["find", "items[$.at].~"], ["findall", "$.items[?@.s =~ /A.*/i and # < _.end].n"]], context={"end": 3}),
    case(SHOP, [["query", "$.items.*", [["tail", 1]], "select", "ROOT", "n"], ["to", "/items/0/s", "1+1/n"]]),
    case(SHOP, [["patch", [{"op": "move", "from": "/at", "path": "/items/0"}]], ["resolve", "/items/1/n", {}]]),
]


def cases(rng):
    while True:
        for group in GROUPS:
            yield group(rng) | {"group": group.__name__}
