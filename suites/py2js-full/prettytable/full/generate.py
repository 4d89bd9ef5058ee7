# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import csv
import html
import io
import json

NAMES = ["id", "Name", "unit price", "QTY", "x", "Home town", "kg", "noteBook", "rank", "Due-date", "zone"]
WORDS = ["a", "ox", "elm", "Fern", "otter", "Quartz", "lantern", "marigold", "Zed", "up", "kiln", "Birch"]
WIDE = ["日本", "東京都", "é", "cafe\u0301", "naïve", "한글", "\x1b[31mred\x1b[0m", "", "ab語"]
MARKUP = ["a<b", "R&D", '"q"', "it's", "x,y", "p;q", "two\nlines", "", "é", "<i>t</i>", None]
HRULES = ["FRAME", "ALL", "NONE", "HEADER"]
VRULES = ["FRAME", "ALL", "NONE"]
JUNCTIONS = ["top", "bottom", "left", "right", "top_left", "top_right", "bottom_left", "bottom_right"]
STYLES = ["DEFAULT", "MSWORD_FRIENDLY", "PLAIN_COLUMNS", "SINGLE_BORDER", "DOUBLE_BORDER", "MARKDOWN", "ORGMODE"]
TEXT = ["print", "text"]


def case(steps):
    return {"args": [], "stdin": json.dumps(steps, ensure_ascii=False, separators=(",", ":"))}


def cell(rng, kind):
    if kind == "int":
        return rng.choice([0, rng.randint(-20, 20), rng.randint(0, 99999)])
    if kind == "float":
        return (rng.randint(-900, 9000) * 10 + rng.choice([1, 3, 7, 9])) / 1000
    if kind == "lines":
        return "\n".join(rng.choices(WORDS, k=rng.randint(1, 4)))
    if kind == "prose":
        return " ".join(rng.choices([*WORDS, "to-do", "ice-cap", "odd-job"], k=rng.randint(1, 7)))
    if kind == "token":
        return "".join(rng.choices(WORDS, k=rng.randint(1, 4)))
    return rng.choice({"word": WORDS, "wide": WIDE, "markup": MARKUP + WORDS[:4], "null": [None, 7, "ox"]}[kind])


def table(rng, kinds=("word", "int", "float"), least=1, most=4):
    names = rng.sample(NAMES, rng.randint(1, 4))
    chosen = rng.choices(kinds, k=len(names))
    return names, [[cell(rng, kind) for kind in chosen] for _ in range(rng.randint(least, most))]


def some(rng, chance=0.4, **choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < chance}


def start(names, rows):
    return [["new", names], ["add_rows", rows]]


def columns(rng, names, **choices):
    whole = some(rng, **choices)
    steps = [["set", whole]] if whole else []
    return steps + [["column", name, own] for name in names if (own := some(rng, 0.3, **choices))]


def finish(rng, steps, options, form="text"):
    """Gives the options to the constructor, the table or the call. The constructor takes zeros for absent options."""
    way = rng.randrange(3)
    if way == 0 and options.get("vrules") != "FRAME" and all(str(value) != "0" for value in options.values()):
        return [[*steps[0], options], *steps[1:], ["print", form]]
    return [*steps, ["set", options], ["print", form]] if way == 1 else [*steps, ["print", form, options]]


def frame(rng):
    return some(
        rng, hrules=HRULES, vrules=VRULES, border=[True, False], header=[True, False], preserve_internal_border=[True]
    )


def padding(rng):
    return some(rng, 0.25, padding_width=range(4), left_padding_width=range(4), right_padding_width=range(4))


def choice_of_rows(rng, names, chance=0.4):
    fields = rng.sample(names, rng.randint(1, len(names)))
    return some(rng, chance, start=range(3), end=range(7), fields=[fields])


def alignment(rng):
    names, rows = table(rng, ("word", "int", "lines", "wide", "lines"))
    steps = start(names, rows) + columns(rng, names, align="lcr", valign="tmb")
    return [*steps, ["set", some(rng, header_style=["cap", "title", "upper", "lower"]) | padding(rng)], TEXT]


def borders(rng):
    names, rows = table(rng, least=rng.choice([0, 1, 1, 1, 1]))
    characters = some(rng, 0.3, vertical_char="!:│", horizontal_char="=~.", junction_char="*#o")
    characters |= some(rng, 0.25, **{f"{place}_junction_char": "123456789<>^v" for place in JUNCTIONS})
    options = frame(rng) | padding(rng) | some(rng, 0.2, print_empty=[False])
    return finish(rng, [*start(names, rows), ["set", characters]], options)


def styles(rng):
    names, rows = table(rng)
    steps = start(names, rows) + columns(rng, names, align="lcr")
    if rng.random() < 0.3:
        colours = {f"{part}_color": ["31", "1;32", "38;5;22", ""] for part in ("default", "vertical", "horizontal")}
        own = some(
            rng, 0.6, **colours, junction_color=["35"], vertical_char="!", horizontal_char="=", junction_char="*"
        )
        steps[0].append({"theme": rng.choice(["DEFAULT", "OCEAN", "HIGH_CONTRAST", own, own, own])})
        return [*steps, ["print", "text", some(rng, hrules=HRULES, vrules=VRULES)]]
    if rng.random() < 0.3:
        steps.append(["set_style", rng.choice(STYLES[:-1])])
    steps.append(["set_style", rng.choice([*STYLES, "MARKDOWN"])])
    return [*steps, ["print", "text", some(rng, 0.2, title=WORDS, header=[False], hrules=["ALL"])]]


def widths(rng):
    if rng.random() < 0.35:
        names, rows = table(rng, ("token", "word"))
        limit = {"max_table_width": rng.randint(6 * len(names), 14 * len(names))}
        return [*start(names, rows), ["set", limit | some(rng, padding_width=range(3), align="lr")], TEXT]
    names, rows = table(rng)
    titles = ["T", "Stock", "Quarterly totals", "A title that is wider than most tables", "東京 report"]
    options = some(rng, 0.7, title=titles) | frame(rng) | padding(rng)
    return finish(rng, [*start(names, rows), ["set", some(rng, 0.6, min_table_width=range(60))]], options)


def wrapping(rng):
    is_prose = rng.random() < 0.7
    names, rows = table(rng, ("prose", "prose", "token") if is_prose else ("token", "word"), most=3)
    limits = range(8, 18) if is_prose else range(1, 9)
    steps = [*start(names, rows), ["set", {"max_width": rng.choice(limits)}]]
    steps += columns(rng, names, max_width=limits, min_width=range(14), align="lr", valign="tmb")
    return finish(rng, steps, some(rng, 0.3, break_on_hyphens=[False], use_header_width=[False], hrules=["ALL"]))


def numbers(rng):
    names, rows = table(rng, ("int", "float", "float", "null"))
    formats = {"int_format": ["", "4", "06", "1", "03"], "float_format": [".1", "8.2", "08.1", ".4", "6.", "", ".0"]}
    steps = start(names, rows) + columns(rng, names, **formats)
    if rng.random() < 0.4:
        steps += columns(rng, names, custom_format=["angle", "label"])
    else:
        steps += columns(rng, names, none_format=["-", "n/a", "missing", "?"])
    return [*steps, ["print", rng.choice(["text"] * 5 + ["latex", "mediawiki", "csv"])]]


def sorting(rng):
    names, rows = table(rng, least=3, most=7)
    if rng.random() < 0.15:
        return [*start(names, rows), ["paginate", rng.randint(1, 4), rng.choice(["\f", "\n", "\n--\n"])]]
    options = some(rng, 0.8, sortby=names) | choice_of_rows(rng, names, 0.3)
    options |= some(rng, 0.3, reversesort=[True], sort_key=["length", "last"], row_filter=["short", "long"])
    return finish(rng, start(names, rows), options | some(rng, 0.2, oldsortslice=[True]))


def editing(rng):
    names, rows = table(rng, least=2)
    way = rng.randrange(3)
    if way == 0:
        steps = [["new"], ["add_rows", rows]]
        names = [f"Field {index + 1}" for index in range(len(names))]
    elif way == 1:
        steps = [["new"]]
        steps += [["add_column", name, [row[i] for row in rows], rng.choice("lcr")] for i, name in enumerate(names)]
    else:
        steps = start(names, rows)
    count = len(rows)
    for turn in range(rng.randint(2, 5)):
        action = rng.randrange(11)
        if action < 2:
            steps.append(["add_row", rng.choices(WORDS, k=len(names)), {"divider": rng.random() < 0.5}])
            count += 1
        elif action == 2:
            more = [rng.choices(range(200), k=len(names)) for _ in range(2)]
            steps += [["add_divider"], ["add_rows", more, {"divider": rng.random() < 0.5}]]
            count += 2
        elif action == 3 and count:
            steps.append(["del_row", rng.randrange(-count, count)])
            count -= 1
        elif action == 4 and len(names) > 1:
            gone = rng.choice(names)
            names = [name for name in names if name != gone]
            steps.append(["del_column", gone])
        elif action == 5:
            names = [f"No{turn}", *names]
            steps.append(["add_autoindex", names[0]])
        elif action == 6 and count:
            names = [*names, f"col{turn}"]
            steps.append(["add_column", names[-1], rng.choices(WORDS, k=count), rng.choice("lcr"), rng.choice("tmb")])
        elif action == 7:
            names = [f"{word}{turn}" for word in rng.sample(WORDS, len(names))]
            steps.append(["set", {"field_names": names}])
        elif action == 8 and count:
            bounds = [rng.choice([None, 0, 1, -2]), rng.choice([None, 2, 9, -1])]
            is_index = rng.random() < 0.3
            steps.append(["index", rng.randrange(-count, count)] if is_index else ["slice", *bounds])
            count = 1 if is_index else len(range(count)[slice(*bounds)])
        elif action == 9:
            steps.append(["copy"])
        elif action == 10 and rng.random() < 0.5:
            steps.append(["clear_rows"])
            count = 0
    return [*steps, ["size"], TEXT] + [["clear"], ["size"]] * (rng.random() < 0.1)


def web(rng):
    names, rows = table(rng, ("markup", "word", "int"), most=3)
    names[0] += rng.choice(["", "", " <&>"])
    options = frame(rng) | padding(rng) | choice_of_rows(rng, names, 0.15) | some(rng, 0.6, format=[True])
    attributes = [{"id": "t1"}, {"class": "a b", "data-x": 'say "hi"'}]
    options |= some(rng, 0.3, xhtml=[True], escape_data=[False], escape_header=[False], title=["Q&A", "Stock"])
    steps = start(names, rows) + columns(rng, names, align="lcr", valign="tmb")
    return finish(rng, steps, options | some(rng, attributes=attributes), "html")


def exports(rng):
    form = rng.choice(["csv", "json", "latex", "mediawiki"])
    names, rows = table(rng, ("markup", "word", "int", "float"))
    options = choice_of_rows(rng, names, 0.25) | some(rng, 0.2, header=[False])
    if form == "csv":
        return [*start(names, rows), ["print", form, options | some(rng, delimiter=";\t|")]]
    if form == "latex":
        options |= frame(rng) | some(rng, 0.75, format=[True])
    if form == "mediawiki":
        options |= some(rng, title=WORDS, attributes=[{"class": "sortable"}, {"id": "t", "lang": "en"}])
    return finish(rng, start(names, rows) + columns(rng, names, align="lcr"), options, form)


def html_table(rng, names, rows):
    head = [rng.choice([name, name, names[0]]) for name in names]
    lines = ["<tr>" + "".join(f"<th>{name}</th>" for name in head) + "</tr>"] * (rng.random() < 0.85)
    for row in rows:
        cells = [f"<td>{rng.choice(['', ' '])}{html.escape(str(value))}</td>" for value in row]
        if len(cells) > 1 and rng.random() < 0.2:
            cells[:2] = [cells[0].replace("<td>", '<td colspan="2">')]
        lines.append("<tr>" + "".join(cells) + "</tr>")
    return "<table>" + rng.choice(["", "\n"]).join(lines) + "</table>"


def imports(rng):
    form = rng.randrange(5)
    names, rows = table(rng, ("word", "int", "float") if form == 4 else ("word", "int", "markup"))
    options = some(rng, 0.2, hrules=["ALL"], padding_width=[2], header_style=["upper"])
    if form == 0:
        out, delimiter = io.StringIO(), rng.choice(",;\t")
        spaced = [[f" {value} " if rng.random() < 0.2 else value for value in row] for row in rows]
        csv.writer(out, delimiter=delimiter, lineterminator=rng.choice(["\n", "\r\n"])).writerows([names, *spaced])
        return [["from_csv", out.getvalue(), options | {"delimiter": delimiter}], TEXT]
    if form == 1:
        objects = [dict(sorted(zip(names, row, strict=True))) for row in rows]
        return [["from_json", json.dumps([names, *objects]), options], TEXT]
    text = html_table(rng, names, rows)
    if form == 2:
        return [["from_html", text + html_table(rng, names, rows[:1]), options]]
    if form == 3:
        return [["from_html_one", text * rng.choice([1] * 9 + [2]), options], TEXT]
    lines = ["Intro"] * rng.randrange(2) + ['{| class="wikitable"'] + ["|+ Caption"] * rng.randrange(2)
    lines += ["|-", "! " + " !! ".join(names)] * (rng.random() < 0.92)
    for row in rows:
        lines += ["|-", "| " + rng.choice([" || ", "||"]).join(map(str, row + ["extra"] * (rng.random() < 0.03)))]
    return [["from_mediawiki", "\n".join([*lines, "|}"]), options], TEXT]


def validation(rng):
    names, rows = table(rng)
    side = rng.random() < 0.55
    values = {
        "align": ("r", "left"),
        "valign": ("b", "c"),
        "header_style": ("cap", "bold"),
        "int_format": ("05", "5x"),
        "float_format": ("7.1", rng.choice(["7", "a.1", "1.2.3"])),
        "padding_width": (0, -1),
        "start": (0, -1),
        "min_width": (0, -2),
        "border": (False, "no"),
        "junction_char": ("é", rng.choice(["++", "", "日"])),
        "sortby": (names[0], "nope"),
        "fields": (names[:1], [names[0], "nope"]),
    }
    steps = [["set", {name: pair[not side]}] for name, pair in values.items()]
    steps += [
        ["add_row", rng.choices(WORDS, k=len(names) + (not side))],
        ["add_column", "new", rng.choices(WORDS, k=len(rows) + (not side))],
        ["set", {"field_names": WORDS[: len(names) + (not side)]}],
        ["del_row", len(rows) - side],
        ["index", len(rows) - side],
        ["print", "csv" if side else "yaml"],
        ["new", ["a", "b" if side else "a"]],
        ["copy"] if side else ["del_column", "nope"],
    ]
    return [*start(names, rows), TEXT, rng.choice(steps), TEXT]


GROUPS = [alignment, borders, styles, widths, wrapping, numbers, sorting, editing, web, exports, imports, validation]
SAMPLE = start(["Name", "kg"], [["otter", 11.25], ["ox", 640], ["elm\ntree", None]])
VISIBLE = [
    case([*SAMPLE, ["column", "kg", {"align": "r"}], ["print", "text", {"title": "Weights of things"}]]),
    case([*SAMPLE, ["print", "html", {"format": True, "end": 1}], ["print", "json"], ["print", "latex", {"end": 2}]]),
    case([*SAMPLE, ["del_row", 2], ["set_style", "MARKDOWN"], TEXT, ["del_column", "nope"]]),
    case([["from_csv", "a;b\nto-do list of things;2\n", {"delimiter": ";"}], ["set", {"max_width": 9}], TEXT]),
]


def cases(rng):
    while True:
        for group in GROUPS:
            steps = [step for step in group(rng) if step != ["set", {}]]
            yield case(steps) | {"group": group.__name__}
