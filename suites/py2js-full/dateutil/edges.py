# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
"""Calls at the limits of each feature, which random draws would seldom reach."""

import calendar
import itertools
import struct
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

Call = list[object]

DAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
AMOUNTS = ["years", "months", "days", "leapdays", "hours", "minutes", "seconds", "microseconds"]
SETTINGS = ["year", "month", "day", "hour", "minute", "second", "microsecond"]
ORDERS = [{}, {"dayfirst": True}, {"yearfirst": True}, {"dayfirst": True, "yearfirst": True}]
# Each list has the name, interval and count of some daily rules that make up one set.
OVERLAPS = [
    [("RRULE", 5, 2), ("RRULE", 3, 6), ("RRULE", 2, 3), ("RRULE", 7, 4), ("RRULE", 1, 0)],
    [("RRULE", 1, 20), ("EXRULE", 5, 2), ("EXRULE", 3, 6), ("EXRULE", 2, 3), ("EXRULE", 7, 4)],
    [("RRULE", 6, 4), ("RRULE", 4, 4), ("EXRULE", 1, 5), ("EXRULE", 9, 3)],
]


def split(*texts: str) -> list[str]:
    return [part for text in texts for part in text.split("|")]


def shifting() -> Iterator[Call]:
    for name in AMOUNTS + SETTINGS:
        for value in (1, 2, 0 if name in SETTINGS[3:] else -1 if name in AMOUNTS else 12):
            yield ["operator", "add", "2024-03-31", {name: value}]
            yield ["operator", "sub", "2024-03-31T05:06:07.000008", {name: value}]
    for month, months in itertools.product([1, 2, 11, 12], [-12, -11, -2, -1, 1, 2, 11, 12]):
        yield ["operator", "add", f"2024-{month:02}-29", {"months": months}]
    for day in ("2024-02-29", "2024-03-01", "2023-03-01", "2100-03-01", "2000-12-31"):
        yield ["operator", "add", {"leapdays": 2}, day]
    for weekday, nth in itertools.product(range(7), [None, -2, -1, 1, 2]):
        yield ["operator", "add", "2024-01-03", {"weekday": [weekday, nth]}]
    ends = list(itertools.accumulate(calendar.mdays[1:12]))
    for day in [1, 2, 365, 367, *ends, *(end + 1 for end in ends)]:
        yield from (["operator", "add", "2024-07-15", {name: day}] for name in ("yearday", "nlyearday"))
        yield ["operator", "add", "2023-07-15", {"yearday": day}]
    for fields in [{"month": 13}, {"hour": 24}, {"second": 60}, {"years": 7976}, {"years": 7975}, {"years": -2024}]:
        yield ["operator", "add", "2024-01-31", fields]
    for year in [1583, 1599, 1600, 1601, 1699, 1700, 1954, 1981, 2049, 2076, 3165, *range(1609, 4100, 37)]:
        yield from (["easter", year, method] for method in (1, 2, 3))
    yield from (["easter", year] for year in [*range(1990, 2030), *range(3100, 3200, 3)])
    yield from (["easter", 2024, method] for method in (-1, 0, 4))


def arithmetic() -> Iterator[Call]:
    for name, size in {"microseconds": 10**6, "seconds": 60, "minutes": 60, "hours": 24, "months": 12}.items():
        for value in (size - 1, size, size + 1, 2 * size - 1, 2 * size):
            yield from (["operator", "add", {}, {name: sign * value}] for sign in (1, -1))
    singles = [({name: 1}, {name: 2}) for name in AMOUNTS + SETTINGS] + [({"weekday": [0, 2]}, {"weekday": [1, 2]})]
    singles += [({name: 0}, {name: 3}) for name in SETTINGS[3:]]
    for one, other in singles:
        yield ["operator", "truth", one]
        for left, right in [(one, one), (one, other), (other, one), (one, {}), ({}, one)]:
            yield from (["operator", name, left, right] for name in ("eq", "add", "sub"))
    for left, right in itertools.product([None, -1, 1, 2], repeat=2):
        yield ["operator", "eq", {"weekday": [3, left]}, {"weekday": [3, right]}]
    fixed = {name: 3 + index for index, name in enumerate(SETTINGS)} | {"weekday": [2, -1]}
    for sign in (1, -1):
        full = {name: sign * (3 + index) for index, name in enumerate(AMOUNTS)} | fixed
        yield from (["operator", name, full] for name in ("neg", "abs"))
        yield from (["operator", name, full, by] for name in ("mul", "truediv") for by in (1, -2, 0.5, 16))
        yield from [["operator", "mul", 3, full], ["normalized", full]]
        for name, value in itertools.product(["days", "hours", "minutes", "seconds"], [0.125, 1.875, 23.5, 59.5]):
            yield ["normalized", {name: sign * value, "microseconds": sign * 7}]
    yield from (["operator", "truth", fields] for fields in [{}, {"days": 7, "weeks": -1}, {"years": 0.5}])
    moments = split(
        "2023-01-31|2023-02-28|2023-12-31|2024-01-31|2024-01-31T00:00:00|2024-01-30T23:59:59|2024-02-29T12:00:00"
    )
    yield from (["difference", *pair] for pair in itertools.product([*moments, "2025-02-28"], repeat=2))
    yield ["difference", "2024-03-01T00:00:01.000005", "2024-01-01T00:00:00.000002"]
    yield ["difference", "2024-03-01T00:00:00.000001", "2024-01-01T00:00:00.000002"]


def parses(texts: Iterable[str], default: str = "2021-08-31", **options: object) -> Iterator[Call]:
    return (["parse", text, f"{default}T00:00:00", options] for text in texts)


def numeric_dates() -> Iterator[Call]:
    limits = ["1", "12", "13", "31", "32"]
    for options in ORDERS:
        yield from parses(map("-".join, itertools.product(limits, repeat=3)), **options)
        yield from parses(map("/".join, itertools.product(limits, repeat=2)), **options)
        yield from parses(split("2024-03-04|0012-03-04|3 4 2024|20240304|030405"), **options)
    yield from parses([*limits, "0", "49", "90", "99", "101", "999", "9999", "10000", "1234567", "123456789"])
    yield from parses(split("|.|,| |at|1 2 3 4|2024 2025|2024-2025|1-2-3-4-5|1-x|1-2-x|1/2-2024|1-2/2024|1/2 2024"))
    yield from parses(split("1.2.2024|1.2.2024.|1. 2. 2024|1,2,2024|1, 2, 2024|1\t2\t2024|1 - 2 - 2024|5.|5,|2024-"))
    yield from parses(split("00-01-02|1/2/00|1/2/49|1/2/90|1/2/99|2023-02-29|2024-02-29|2024-00-01|2024-01-00"))
    yield from parses(split("99991231235959|00010101|202401022400|20240102235960|202401021|2024010210|2024 3|3 2024"))
    yield from parses(split("2023|2024|2023-02|2024-02|2100/2|2024-04|30|29"), "2020-02-29")


def named_dates() -> Iterator[Call]:
    limits = ["1", "30", "31", "32", "2024"]
    for options in ORDERS[::2]:
        for a, b in itertools.product(limits, repeat=2):
            yield from parses([f"Mar {a} {b}", f"{a} Mar {b}", f"{a}-{b}-Mar"], **options)
    for a in [*limits, "99"]:
        yield from parses([f"Mar {a}", f"{a} Mar", f"Mar-{a}", f"{a}/Mar", f"Mar of {a}", f"Mar of {a} 5"])
    yield from parses(split("Mar-5-2024|Mar/5/24|Mar-5 2024|Mar/5-2024|Mar-5 10:30|Mar-5-24 10:30|5-Mar-24 10:30"))
    yield from parses(split("5.Mar.2024|Mar.5.2024|Mar.5|5.Mar|Mar.|Mar. 5th|Tue.Mar.5|5 Mar of 24|Mar on 5|Mar at 5"))
    yield from parses(split("Mar Apr|5-Mar-Apr|Mar 1 2 3|Mar-x|5-Marc|Marc|Mar of 2024 at 10:30|Mar5|Mar,5|5th|May 0"))
    yield from parses(split("Feb|Feb 2024|Apr|Feb 29|Feb 29 2024|Mon 5|Mon Feb|Mon Mar 2024|Tuesday 10:30|Sept 30"))
    yield from parses([*calendar.day_name, *calendar.day_abbr, *calendar.month_name[1:], *calendar.month_abbr[1:]])
    glued = split("0Mar|1Mar|31Mar|32Mar|5Mar2024|5Mar24|Mar 0x|Mar 1x|Mar 31x|Apr 30x|Apr 31x|Feb 29x|Feb 30x")
    glued += split("2024 Feb 29x|2023 Feb 29x|2023 Feb 28x|2023 Feb 1x|2023 Feb 0x|1x|31x|32x|x|5 x Mar|(Mar 5)!")
    yield from parses(glued)
    yield from parses(glued, fuzzy=True)


def times() -> Iterator[Call]:
    for hour, half in itertools.product([0, 1, 11, 12, 13, 23, 24], ["am", "pm"]):
        yield from parses([f"{hour}{half}", f"{hour} {half}", f"{hour}:05{half}", f"Mar 5 {hour}{half} 2024"])
    yield from parses(split("pm|Mar 5th pm|13:00 pm|1:00 pm am|I am due 1:00|0:30 pm|12:30 am|1:00 x"), fuzzy=True)
    yield from parses(split("pm|Mar pm|10:|10:30:|10:x|23:59:59.999999|0:00:60|0:00:00,5|1:02:03.000001|1:02:03."))
    yield from parses(split("10 h|10h 30|10h30m15|10h30m 15|10 h 30 m 15 s|30m|30m15|15s|1.5s|1.25m|10.25h|10.0h|24h"))
    yield from parses(split("10 hours 1 minute 2 seconds|1hour|10h30 Mar 5|Mar 5 10h 30|10h 5 Mar|10h Mar 5|10h15.5s"))
    for clock in split("10|1030|103015|103015.25|10:30|10h|10 UTC|1030 UTC|1030-03|24|2360|1|103|10:30:15 +01"):
        yield from parses([f"2024-03-05 {clock}", f"20240305T{clock}", f"240305 {clock}"])
    zones = split("Z|z|UTC|GMT|A|ABCDE|ABCDEF|Abc|abc|UTC ABC|ABC UTC|+03 ABC|+|+x|UTC+0|GMT-1|Z+01|ABC-01:30|+0")
    zones += split("+00:00|-00:30|+0059|+23:59|-2359|+24:00|+1:30|+123|+12345|+03:|+03 2024|+03:30 2024|ABC 2024")
    zones += split("+03 (ABC)|-03:30 (ABCDE) 2024|+0300 (ABCDEF)|+0300 (AB)|+0300 (Abc)|+0300 (ABC|+0300 ABC)")
    zones += split("+0000 (ABC)|+0300 (ABC]|+0300 [ABC)|+0300x(ABC)|+0300 (ABC 2024")
    yield from parses(f"10:30 {zone}" for zone in zones)
    yield from parses(["UTC", "Mar 5 UTC", "Mar 5 +03", "10:30Z", "10:30:15.5Z", "1pm UTC"])
    named = [f"10:30 {zone}" for zone in split("BRT|ABC|UTC|+02|NIL|")]
    yield from parses(named, tzinfos={"BRT": -10800, "NIL": 0})
    yield from parses(named, tzinfos={"BRT": -10800}, ignoretz=True)


def iso() -> Iterator[Call]:
    days = split("2024-12-31|20241231|2020-W53-7|2020W537|2024-366|2024366")
    texts = [day[:end] for day in days for end in range(len(day) + 1) if not day[:end].endswith("W5")]
    texts += split("0000|0001|9999-12-31|2023-365|2023-366|2024-367|2024-001|2024001|2024-000|2024-00|2024-13|202x")
    texts += split("2024-W00|2024-W01-0|2024-W01-1|2024-W01-8|2024-W53|2024-W54|2024W01-1|2024-W011|2024-w01|2024/01")
    texts += split("2024-0101|202401-01|2024-01/01|2024-01-00|2024-01-32|2024-01-01x|2024-01-01T|2024-01-0\u00e9")
    texts += [f"{year}-W01" for year in range(2015, 2027)]
    for text in dict.fromkeys(texts):
        yield from (["iso", method, text, None] for method in ("isoparse", "parse_isodate"))
    clocks = split("|1|00|23|24|25|10:|2359|23:59|23:60|23:59:|235959|23:59:60|23:5959|2359:59|10.5|10:30.5|10:30x")
    clocks += split("10:30:15.|10:30:15.1|103015,000001|10:30:15.123456|10:30:15.9999999|10:30:15.5.5|10:30:15:00")
    clocks += split("2400|24:01|24:00:01|24:00:00.000|24:00:00.000001|24:00Z|24+01|10Z|10z|10ZZ|10Z1|10:30:15.5z")
    offsets = split("+|+1|+01|-01|+010|+01:|+0001|-00:01|+00:59|+00:60|+23|+24|-2359|+01:00:00|-0000|+01x30")
    clocks += [clock + offset for clock in ("10", "10:30:15.5") for offset in offsets]
    for clock in clocks:
        yield from [["iso", "parse_isotime", clock, None], ["iso", "isoparse", f"2024-12-31T{clock}", "T"]]
    for gap in ["T", " ", "t", "/", ":", "\x7f", "\x80", "\u00e9", "0", "9", "", "TT"]:
        yield from (["iso", "isoparse", text, gap] for text in (f"2024-01-02{gap}03", "2024-01-02T03", "2024"))


def recur(text: str, start: str, *queries: Call, **options: object) -> Call:
    return ["recur", text, {"dtstart": start, **options}, *queries]


def yearly_rules() -> Iterator[Call]:
    for day, weeks in itertools.product(DAYS, ["1", "2,-2", "-1", "53,-1", "51,54"]):
        rule = f"FREQ=YEARLY;WKST={day};BYWEEKNO={weeks};UNTIL=20290101"
        yield recur(rule, "2000-01-01", ["count"], ["slice", None, None, 13])
    for weeks in ("52", "53"):
        yield recur(f"FREQ=YEARLY;BYWEEKNO={weeks};BYDAY=MO,SU;UNTIL=20211231", "2012-01-01", ["first", 40])
    parts = split("BYYEARDAY=1,365,366,-1,-365,-366|BYMONTHDAY=31,-31;BYMONTH=1,2,12|BYDAY=1MO,53MO,-53TU,-1TU")
    parts += split("BYMONTH=1,2,12;BYDAY=1MO,5TH,-5FR,-1TU|BYEASTER=-80,0,250|BYMONTH=2,3|BYWEEKNO=9;BYMONTHDAY=1,-1")
    parts += [f"BYDAY={','.join(DAYS)};BYSETPOS={at}" for at in ("1,-1", "366,-366", "367", "-367", "1,0", "2,2,-365")]
    parts += ["BYMONTH=3;BYMONTHDAY=1,2;BYHOUR=1,2;BYMINUTE=3,4;BYSETPOS=8,-8,3,-3,9,-9"]
    for part in parts:
        yield recur(f"FREQ=YEARLY;{part};UNTIL=20260101", "2018-01-01T00:00:00", ["first", 30], ["count"])
    for month, interval in itertools.product([1, 11, 12], [1, 11, 12, 13, 24]):
        yield recur(f"FREQ=MONTHLY;INTERVAL={interval}", f"2023-{month:02}-29", ["first", 4])
    for day in DAYS:
        yield recur(f"FREQ=MONTHLY;BYDAY=1{day},5{day},-5{day};BYMONTH=1,2,3,4,5,6,7,8", "2024-01-01", ["first", 14])
        yield recur(f"FREQ=MONTHLY;INTERVAL=12;BYDAY=-1{day}", "2020-12-01", ["first", 7])
    for frequency in ("YEARLY", "MONTHLY"):
        yield recur(f"FREQ={frequency}", "9998-11-30", ["count"], ["index", -1])
        yield recur(f"FREQ={frequency};COUNT=3", "2024-02-29T01:02:03.000004", ["first", 9], ["text"])


def weekly_rules() -> Iterator[Call]:
    for first, day in itertools.product(DAYS, range(25, 32)):
        yield recur(f"FREQ=WEEKLY;INTERVAL=2;WKST={first};BYDAY=MO,TH,SU", f"2023-12-{day}", ["first", 5])
    parts = split("BYYEARDAY=1,2,-1,-365|BYYEARDAY=-366,366,365|BYMONTHDAY=1,-1|BYMONTH=1|BYWEEKNO=1|BYEASTER=0,1")
    parts += split("BYDAY=MO,TU,SU;BYSETPOS=-1,1|BYHOUR=23,0;BYMINUTE=59,0;BYSECOND=59,0|BYDAY=2MO,-1FR")
    for frequency, part, year in itertools.product(["WEEKLY", "DAILY"], parts, [2019, 2024]):
        yield recur(f"FREQ={frequency};{part};UNTIL=20300101", f"{year}-12-28", ["first", 9])
    for interval, start in itertools.product([1, 31, 366], ["2023-02-27", "2024-02-28", "2024-12-30"]):
        yield recur(f"FREQ=DAILY;INTERVAL={interval}", start, ["first", 4])
    yield recur("FREQ=DAILY", "9998-12-30", ["count"], ["index", -1])
    yield from (recur(f"FREQ=DAILY;{part}", "2024-01-01", ["first", 1]) for part in ("BYHOUR=24", "BYSECOND=60"))


def hourly_rules() -> Iterator[Call]:
    lists = ["", ";BYHOUR=0,23", ";BYMINUTE=0,59", ";BYSECOND=0,59", ";BYHOUR=1,23;BYMINUTE=1,58;BYSECOND=58,1"]
    intervals = {"HOURLY": [1, 7, 24, 49], "MINUTELY": [1, 59, 60, 1441], "SECONDLY": [59, 3600, 86399]}
    for frequency, steps in intervals.items():
        for interval, part in itertools.product(steps, lists):
            if frequency != "SECONDLY" or interval == 59 or part in lists[:2]:
                rule = f"FREQ={frequency};INTERVAL={interval}{part}"
                yield recur(rule, "2023-12-31T23:59:59", ["first", 4])
        for interval, clock in itertools.product([1, 2, 7, 61], ["00:00:00", "11:30:31", "23:59:58", "22:58:59"]):
            yield recur(f"FREQ={frequency};INTERVAL={interval};BYDAY=FR", f"2024-02-28T{clock}", ["first", 2])
    for frequency, name in [("HOURLY", "BYHOUR"), ("MINUTELY", "BYMINUTE"), ("SECONDLY", "BYSECOND")]:
        for interval, values in itertools.product([1, 2, 4], ["5", "4", "3,6,9"]):
            yield recur(f"FREQ={frequency};INTERVAL={interval};{name}={values}", "2024-01-31T05:05:05", ["first", 3])
    rules = split(
        "MINUTELY;INTERVAL=120;BYHOUR=4|MINUTELY;INTERVAL=120;BYHOUR=5|MINUTELY;BYHOUR=5;BYMINUTE=5",
        "MINUTELY;INTERVAL=1440;BYHOUR=5|MINUTELY;INTERVAL=60;BYHOUR=5|SECONDLY;INTERVAL=120;BYMINUTE=4",
        "SECONDLY;INTERVAL=3600;BYHOUR=5|SECONDLY;INTERVAL=86400;BYHOUR=5|SECONDLY;BYHOUR=5;BYMINUTE=5;BYSECOND=5",
        "HOURLY;BYMINUTE=9,1,40;BYSECOND=33,2;BYSETPOS=2,-1|MINUTELY;BYSECOND=33,2,9;BYSETPOS=-2|HOURLY;BYMONTH=3",
    )
    yield from (recur(f"FREQ={rule}", "2024-01-31T05:05:05", ["first", 3]) for rule in rules)
    yield recur("FREQ=HOURLY;INTERVAL=5", "9999-12-31T00:00:00", ["count"], ["index", -1])


def rule_queries() -> Iterator[Call]:
    start = "2024-01-01T09:00:00"
    moments = ["2023-12-31T09:00:00", start, "2024-01-03T09:00:00", "2024-01-03T09:00:01", "2024-01-12T09:00:00"]
    moments += ["2024-02-01T00:00:00"]
    queries: list[Call] = [["contains", moment] for moment in moments]
    for moment, flag in itertools.product(moments, [[], [True]]):
        queries += [["before", moment, *flag], ["after", moment, *flag], ["xafter", moment, 2, *flag]]
        queries += [["between", moment, moments[2], *flag], ["between", moments[2], moment, *flag]]
    queries += [["xafter", moments[2]], ["xafter", start, 0], ["xafter", start, 1]]
    queries += [["index", index] for index in (0, 1, 9, 10, 11, -1, -12)]
    slices = [[2], [10, None], [0, 1], [1, 9, 3], [None, None, 5], [None, None, -5], [3, 0, -1], [11, 30, 1], [5, 2]]
    queries += [["slice", *bounds] for bounds in slices]
    for text in ("FREQ=DAILY;COUNT=12", "RRULE:FREQ=DAILY;COUNT=13\nEXDATE:20240113T090000"):
        for at in range(0, len(queries), 10):
            chosen = queries[at : at + 10]
            yield recur(text, start, *chosen)
            yield recur(text, start, *chosen, ["count"], *chosen, cache=True)
    for end, cache in itertools.product(
        ["COUNT=0", "COUNT=1", "COUNT=10", "COUNT=21", "UNTIL=20231231"], [False, True]
    ):
        for part in ("", ";BYSETPOS=1"):
            asked = [["first", 11], ["count"], ["slice", 9, None], ["text"]]
            yield recur(f"FREQ=DAILY;{end}{part}", start, *asked, cache=cache)
    for part, until in itertools.product(["", ";BYSETPOS=1"], ["20240103T085959", "20240103T090000", "20240103"]):
        yield recur(f"FREQ=DAILY;UNTIL={until}{part}", start, ["count"], ["replace", 2, None])
    yield from (recur("FREQ=DAILY;COUNT=3", start, ["index", index]) for index in (2, 3, -3, -4))
    rules = split(
        "YEARLY|MONTHLY|WEEKLY;WKST=TU|WEEKLY;WKST=MO;INTERVAL=1|YEARLY;BYMONTH=9,2,2|YEARLY;BYYEARDAY=9,-1,9,1",
        "YEARLY;BYWEEKNO=9,-2,9;WKST=SU|YEARLY;BYEASTER=9,-2|MONTHLY;BYMONTHDAY=-1,9,-9,1,9|DAILY;BYDAY=SU,2MO,MO",
        "MONTHLY;BYDAY=-1FR,FR(2),+1MO,1MO|DAILY;BYHOUR=17,9,9;BYMINUTE=32,1;BYSECOND=32,1;BYSETPOS=2,-1",
        "HOURLY;BYHOUR=17,9|MINUTELY;BYMINUTE=32,1|SECONDLY;BYSECOND=32,1|YEARLY;BYDAY=-10SU,20MO",
    )
    yield from (recur(f"FREQ={rule}", start, ["text"], ["replace", 1, 4]) for rule in rules)


def rule_sets() -> Iterator[Call]:
    rule, day = "RRULE:FREQ=DAILY;COUNT=3", "20240102T090000"
    parts = split("|;|;;|;COUNT|;COUNT=|;COUNT=1=2|;BYDAY=|;BYDAY=MO,|;BYDAY=XX|;BYDAY=1|;BYDAY=MO(0)|;BYDAY=MO(x)")
    parts += split(";WKST=XX|;UNTIL=x|;BYMONTH=|;BYMONTH=1,x|:x|;BYDAY=TU(+1),WE(-1)|;BYDAY=+1TU,-10WE,19MO")
    texts = [rule + part for part in parts] + [rule[6:] + ";", "", " \n", f"EX{rule[1:]}", f"X{rule}"]
    texts += [f" {rule}\n\n", f"\n{rule[6:]}\n", f"{rule}\r\n{rule};INTERVAL=2", f"{rule} RDATE:20240201"]
    for name in ("RRULE", "EXRULE", "RDATE", "EXDATE", "DTSTART"):
        value = "FREQ=DAILY;COUNT=2" if "RULE" in name else day
        kinds = split("|;VALUE=DATE-TIME|;VALUE=DATE|;X=1|;VALUE=DATE-TIME;X=1")
        texts += [f"{rule}\n{name}{kind}:{value}" for kind in kinds] + [f"{rule}\n{name}:x"]
    texts += [f"{rule}\n{name};VALUE=DATE;VALUE=DATE-TIME:{day}" for name in ("EXDATE", "DTSTART")]
    texts += [f"DTSTART:{day},{day}\n{rule}", f"DTSTART:20240102\n{rule[6:]}", f"RDATE:{day},20240101,{day}"]
    texts += [f"{rule}\nRDATE:20240105,20240104\nRDATE:20231231\nEXDATE:20240105,20231231\nEXDATE:{day}"]
    texts += [
        "\n".join(f"{name}:FREQ=DAILY;INTERVAL={step};COUNT={count}" for name, step, count in rules)
        for rules in OVERLAPS
    ]
    for text in texts:
        yield recur(text, "2024-01-01T09:00:00", ["first", 30], ["count"])
    for flag in ("unfold", "compatible", "forceset"):
        for text in ["RRULE:FREQ=DAILY;\n COUNT=2;\n BYDAY=WE", f"\n{rule} \n\n \nRDATE:20240201\n", rule, rule[6:]]:
            if flag != "forceset" or "WE" not in text:
                yield recur(text, "2024-01-01T09:00:00", ["first", 9], **{flag: True})
    for start, until, ignored in itertools.product(["", "Z"], ["", "Z"], [False, True]):
        text = f"DTSTART:{day}{start}\nRRULE:FREQ=DAILY;UNTIL=20240103T090000{until}"
        yield recur(text, "2020-01-01", ["first", 9], ignoretz=ignored)


def around(source: Call, changes: Iterable[datetime], east: int, saving: int = 3600) -> Iterator[Call]:
    """Looks at both ends of each gap or repeat, whose start is given as a wall time."""
    for change in changes:
        walls = [change + timedelta(seconds=shift + step) for shift in (-saving, 0, saving) for step in (-1, 0)]
        instants = [(wall - timedelta(seconds=east)).isoformat() for wall in walls]
        yield ["zone", source, [[wall.isoformat(), fold] for wall in walls for fold in (0, 1)], instants]


def seasons(source: Call) -> Call:
    days = [f"{day}T12:00:00" for day in ("1990-07-01", "2024-01-15", "2024-07-15", "2024-12-15")]
    return ["zone", source, [[day, 0] for day in days], days[1:3]]


def posix_zones() -> Iterator[Call]:
    days = {"M3.1.5": (3, 1), "M3.5.0": (3, 31), "M2.5.4": (2, 29), "M2.4.4": (2, 22), "M4.2.6": (4, 13)}
    days |= {"J59": (2, 28), "J60": (3, 1), "58": (2, 28), "59": (2, 29), "60": (3, 1), "J31": (1, 31), "9": (1, 10)}
    for text, (month, day) in days.items():
        change = datetime(2024, month, day, 2)
        yield from around(["tzstr", f"AST4ADT,{text},M10.1.0"], [change], -14400)
        yield from around(["tzstr", f"AST-10ADT,M10.1.0,{text}"], [change], 36000)
    for text, seconds in {"1": 3600, "12": 43200, "0130": 5400, "1:01": 3660, "11:59:59": 43199}.items():
        changes = [datetime(2024, month, day) + timedelta(seconds=seconds) for month, day in ((3, 10), (11, 3))]
        yield from around(["tzstr", f"AST3ADT2:30,M3.2.0/{text},M11.1.0/{text}"], changes, -10800, 1800)
    for year, first, last in [(2018, 1, 28), (2021, 4, 31), (2024, 7, 27)]:
        yield from around(["tzstr", "AST0ADT"], [datetime(year, 4, first, 2), datetime(year, 10, last, 2)], 0)
    texts = split("A1|AST10|AST-10|AST+0|AST+1001|AST-0059|AST10:01|AST-1:59|AST123|AST12345|AST+|AST5:|AST5ADT123")
    texts += split("AST5ADT+3|AST-1ADT-0230|AST1ADT0|AST5ADT4BDT|AST5ADT4:|5")
    rules = split("M3.2.0|M3.2.0,M11.1.0,M12.1.0|M3.2.0,|M3,M11|M3.2.,M11.1.0|M3:2.0,M11.1.0|M3.2:0,M11.1.0|J,J300")
    rules += split("M3.2.0/,M11.1.0|M3.2.0/123,M11.1.0|M3.2.0,M11.1.0/|M3.2.0/2/2,M11.1.0|M3.2.0,M11.1.0/2:|K1,K300")
    rules += split("M3.2.0.1,M11.1.0|M3.2.0,M11.1.0.1|M3.2.0,M11.1.0x|M13.2.0,M11.1.0|J60,J367|J1/12,J365|0/12,364")
    yield from (seasons(["tzstr", text]) for text in [*texts, *(f"AST5ADT,{rule}" for rule in rules)])
    for text, posix in itertools.product(["GMT+3", "UTC-3", "UTC3", "GMT0", "UT+3", "GMT+3ADT"], [[], [True]]):
        yield seasons(["tzstr", text, *posix])
    yield from (seasons(["tzoffset", "A", east]) for east in (0, 60, -60, 86340, -86340))


def tzif(
    changes: list[tuple[int, int]], types: list[tuple[int, int, int]], extras: tuple[int, int, int] = (0, 0, 0)
) -> Call:
    names = b"XST\0XDST\0Y\0"
    data = b"TZif" + bytes(16) + struct.pack(">6l", *extras, len(changes), len(types), len(names))
    data += b"".join(struct.pack(">l", at) for at, _ in changes) + bytes(kind for _, kind in changes)
    data += b"".join(struct.pack(">lBB", *kind) for kind in types) + names
    return ["tzfile", (data + bytes(8 * extras[2] + extras[1] + extras[0])).hex()]


def zone_data() -> Iterator[Call]:
    spring, autumn = datetime(2024, 3, 10, 2), datetime(2024, 11, 3, 2)
    start, end = (calendar.timegm(when.timetuple()) - east for when, east in ((spring, 3600), (autumn, 7200)))
    winter, summer = (3600, 0, 0), (7200, 1, 4)
    early = calendar.timegm(date(2000, 1, 1).timetuple())
    sources = [
        tzif([(early, 0), (start, 1), (end, 0)], [winter, summer]),
        tzif([(early, 1), (start, 0), (end, 1)], [summer, winter], (2, 2, 1)),
        tzif([(-early, 0), (start, 1), (end, 2)], [winter, summer, (3600, 0, 9)], (0, 3, 0)),
        tzif([(early, 0), (start, 1), (start + 10**6, 2), (end, 0)], [winter, summer, (7200, 1, 9)], (3, 0, 2)),
    ]
    for source in sources:
        yield from [seasons(source), *around(source, [spring, autumn], 3600)]
    yield from (seasons(tzif([], types)) for types in ([winter], [(-60, 0, 5), summer]))
    yield from (seasons(tzif(changes, [winter, (3600, 0, 9)])) for changes in ([(early, 1)], [(early, 1), (start, 0)]))
    yield from (seasons(["tzfile", digits]) for digits in ("", "545a69", "545a6967"))

    daylight = "BEGIN:DAYLIGHT|DTSTART:20240310T020000|TZOFFSETFROM:+0100|TZOFFSETTO:+0200|TZNAME:XDT|END:DAYLIGHT"
    standard = "BEGIN:STANDARD|DTSTART:20241103T020000|TZOFFSETFROM:+0200|TZOFFSETTO:+0100|TZNAME:XST|END:STANDARD"
    whole = f"BEGIN:VTIMEZONE|TZID:Here|{daylight}|{standard}|END:VTIMEZONE"
    yield from around(["tzical", whole.replace("|", "\r\n")], [spring, autumn], 3600)
    lines = split(whole)
    texts = ["|".join(lines[:at] + lines[at + 1 :]) for at, line in enumerate(lines) if line != "END:DAYLIGHT"]
    texts += [
        whole.replace(f"{name}:", f"{name};X=1:") for name in split("TZID|DTSTART|TZOFFSETFROM|TZOFFSETTO|TZNAME")
    ]
    for line in split("COMMENT:a:b|TZURL:x|LAST-MODIFIED:x|X-OTHER:x|no colon||RDATE:20240601T000000|END:OTHER"):
        texts += [whole.replace(f"|{after}", f"|{line}|{after}", 1) for after in ("BEGIN:DAYLIGHT", "TZNAME")]
    for offset in split("0100|+010000|-0100|-0059|+0000|-013000|+01|+01000|+0100000||+|+01:0|+0100 "):
        texts.append(whole.replace("+0100", offset))
    changed = {
        "DTSTART": "DTSTART;VALUE=DATE-TIME",
        "TZNAME": "tzname",
        "XDT": "X\n D\n T:1",
        "Here": "",
        "DAYLIGHT": "X",
    }
    changed |= {f"{daylight}|": "", f"{daylight}|{standard}|": "", "|TZNAME:XDT": "|EXDATE:20240310T020000"}
    changed |= {"T020000": "T020000Z", "|END:DAYLIGHT": "|END:STANDARD"}
    texts += [whole.replace(old, new) for old, new in changed.items()]
    texts += ["", f"BEGIN:VCALENDAR|VERSION:2.0|{whole}|X:VTIMEZONE|END:VCALENDAR", f"||{whole}||"]
    texts += [f"{whole}|{whole.replace('Here', 'There')}"]
    yield from (seasons(["tzical", text.replace("|", "\n")]) for text in texts)


GROUPS = [shifting, arithmetic, numeric_dates, named_dates, times, iso, yearly_rules, weekly_rules, hourly_rules]
GROUPS += [rule_queries, rule_sets, posix_zones, zone_data]
EDGES = {group.__name__: list(group()) for group in GROUPS}
