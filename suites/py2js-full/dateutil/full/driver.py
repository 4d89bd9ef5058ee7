import io
import itertools
import json
import operator
import sys
from datetime import date, datetime

from dateutil import easter, parser, relativedelta, rrule, tz

RELATIVE = ["years", "months", "days", "leapdays", "hours", "minutes", "seconds", "microseconds"]
ABSOLUTE = ["year", "month", "day", "weekday", "hour", "minute", "second", "microsecond"]
ZONES = {
    "tzstr": tz.tzstr,
    "tzoffset": tz.tzoffset,
    "tzfile": lambda digits: tz.tzfile(io.BytesIO(bytes.fromhex(digits))),
    "tzical": lambda text: tz.tzical(io.StringIO(text)).get(),
}


def load(value):
    """A string is a date or a date and time, and an object is a relativedelta."""
    if isinstance(value, str):
        return (datetime if "T" in value else date).fromisoformat(value)
    if isinstance(value, dict):
        weekday = {"weekday": relativedelta.weekday(*value["weekday"])} if "weekday" in value else {}
        return relativedelta.relativedelta(**value | weekday)
    return value


def plain(value):
    if isinstance(value, relativedelta.relativedelta):
        fields = {name: getattr(value, name) for name in RELATIVE + ABSOLUTE}
        return {name: field for name, field in fields.items() if field is not None and (field or name in ABSOLUTE)}
    return [value.weekday, value.n] if isinstance(value, relativedelta.weekday) else value.isoformat()


def recur(text, options, *queries):
    rule = rrule.rrulestr(text, **options | {"dtstart": load(options.get("dtstart"))})
    methods = {
        "first": lambda count: list(itertools.islice(rule, count)),
        "index": lambda index: rule[index],
        "slice": lambda *bounds: rule[slice(*bounds)],
        "contains": lambda moment: moment in rule,
        "xafter": lambda *args: list(rule.xafter(*args)),
        "replace": lambda interval, count: list(rule.replace(interval=interval, count=count)),
        "text": lambda: str(rule),
    }
    return [(methods.get(name) or getattr(rule, name))(*map(load, args)) for name, *args in queries]


def wall(zone, text, fold):
    moment = load(text).replace(tzinfo=zone, fold=fold)
    checks = [tz.datetime_exists(moment), tz.datetime_ambiguous(moment), tz.resolve_imaginary(moment)]
    return [moment, moment.tzname(), int(moment.dst().total_seconds()), *checks]


def utc(zone, text):
    moment = load(text).replace(tzinfo=tz.UTC).astimezone(zone)
    return [moment, moment.tzname(), moment.fold]


def in_zone(source, walls, instants):
    zone = ZONES[source[0]](*source[1:])
    return [wall(zone, *each) for each in walls] + [utc(zone, each) for each in instants]


CALLS = {
    "parse": lambda text, default, options: parser.parse(text, default=load(default), **options),
    "iso": lambda method, text, separator: getattr(parser.isoparser(separator), method)(text),
    "difference": lambda later, earlier: relativedelta.relativedelta(load(later), load(earlier)),
    "normalized": lambda delta: load(delta).normalized(),
    "operator": lambda name, *operands: getattr(operator, name)(*map(load, operands)),
    "easter": easter.easter,
    "recur": recur,
    "zone": in_zone,
}

for name, *args in json.load(sys.stdin):
    try:
        print(json.dumps(CALLS[name](*args), default=plain, separators=(",", ":")))
    except (ValueError, IndexError):
        print("error")
