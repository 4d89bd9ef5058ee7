import io
import json
import sys

import prettytable
from prettytable.colortable import ColorTable, Theme, Themes

NAMED = {
    "hrules": prettytable.HRuleStyle,
    "vrules": prettytable.VRuleStyle,
    "sort_key": {"length": lambda row: len(str(row[0])), "last": lambda row: row[-1]},
    "row_filter": {"short": lambda row: len(str(row[0])) < 5, "long": lambda row: len(str(row[-1])) > 2},
    "custom_format": {"angle": lambda field, value: f"<{value}>", "label": lambda field, value: f"{field}={value}"},
}


def option(name, value):
    if name == "theme":
        return getattr(Themes, value) if isinstance(value, str) else Theme(**value)
    return NAMED[name][value] if name in NAMED else value


def options(given):
    return {name: option(name, value) for name, value in given.items()}


def run(steps):
    table = None
    for name, *args in steps:
        keywords = options(args.pop()) if args and isinstance(args[-1], dict) else {}
        if name == "new":
            table = (ColorTable if "theme" in keywords else prettytable.PrettyTable)(*args, **keywords)
        elif name == "from_csv":
            table = prettytable.from_csv(io.StringIO(args[0]), **keywords)
        elif name == "from_html":
            for table in prettytable.from_html(*args, **keywords):
                print(table)
        elif name.startswith("from_"):
            table = getattr(prettytable, name)(*args, **keywords)
        elif name == "set":
            for key, value in keywords.items():
                setattr(table, key, value)
        elif name == "column":
            for key, value in keywords.items():
                getattr(table, key)[args[0]] = value
        elif name == "set_style":
            table.set_style(prettytable.TableStyle[args[0]])
        elif name == "slice":
            table = table[slice(*args)]
        elif name == "index":
            table = table[args[0]]
        elif name == "copy":
            table = table.copy()
        elif name == "size":
            print(table.rowcount, table.colcount)
        elif name == "print":
            print(table.get_formatted_string(*args, **keywords))
        elif name == "paginate":
            print(table.paginate(*args, **keywords))
        else:
            getattr(table, name)(*args, **keywords)


try:
    run(json.load(sys.stdin))
except (ValueError, IndexError):
    print("error")
