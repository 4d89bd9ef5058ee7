# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import calendar
import json
import struct
from datetime import datetime, timedelta

from edges import DAYS, EDGES

HOUR = timedelta(hours=1)
# The edge calls of each group are dealt out over this many of its first cases.
EDGE_CASES = 25


def case(*calls):
    return {"args": [], "stdin": json.dumps(calls, separators=(",", ":"))}


def some(rng, chance, **choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < chance}


def maybe(rng, chance, text):
    return text if rng.random() < chance else ""


def moment(rng):
    year, month = rng.choice([2000, 2024, rng.randint(1990, 2035), rng.randint(1990, 2035)]), rng.randint(1, 12)
    day = min(rng.choice([1, 29, 31, rng.randint(1, 12), rng.randint(1, 28)]), calendar.monthrange(year, month)[1])
    clock = [rng.choice([0, top, rng.randint(0, top), rng.randint(0, top)]) for top in (23, 59, 59)]
    return datetime(year, month, day, *clock)


def either(rng, when):
    return when.date().isoformat() if rng.random() < 0.35 else when.isoformat()


def relative(rng, chance=0.3):
    large = some(rng, chance, years=range(-5, 6), months=range(-26, 27), weeks=range(-3, 4), days=range(-45, 46))
    small = {"hours": range(-50, 51), "minutes": range(-130, 131), "seconds": [-3601, -60, 59, 60, 86400]}
    return large | some(rng, chance / 2, **small, microseconds=[1, -1, 999999, 2500000])


def delta(rng):
    days = [[day, nth] for day in range(7) for nth in (None, 1, -1, 2, -3)]
    fields = relative(rng) | some(rng, 0.2, month=range(1, 13), day=[1, 15, 30, 31], weekday=days)
    return fields | some(rng, 0.07, year=[1999, 2020], leapdays=[1, -1], hour=[0, 13], minute=[0, 30], microsecond=[5])


def shifting(rng):
    calls = [["operator", rng.choice(["add", "add", "sub"]), either(rng, moment(rng)), delta(rng)] for _ in range(3)]
    day = {rng.choice(["yearday", "nlyearday"]): rng.choice([1, 59, 60, 61, 365, rng.randint(1, 365)])}
    easter = ["easter", rng.randint(1583, 2400), rng.choice([1, 2, 3] * 6 + [4])]
    return [*calls, rng.choice([["operator", "add", either(rng, moment(rng)), day], easter])]


def arithmetic(rng):
    first, sign = moment(rng), rng.choice([1, -1])
    second = rng.choice([moment(rng), first + timedelta(days=rng.randint(-70, 70), seconds=rng.randint(-9, 9))])
    eighths = [sign * count / 8 for count in range(1, 80) if count % 8]
    others = [
        ["operator", rng.choice(["neg", "abs", "truth"]), delta(rng)],
        ["operator", rng.choice(["mul", "truediv"]), delta(rng), rng.choice([2, -2, 4, 0.5, -0.25])],
        [
            "operator",
            "eq",
            *rng.choices([{"weeks": 1}, {"days": 7}, {"hours": 168}, {"months": 12}, {"years": 1}], k=2),
        ],
        ["operator", "eq", *({"weekday": [rng.choice([0, 0, 1]), rng.choice([None, 1, 2])]} for _ in range(2))],
        ["normalized", some(rng, 0.6, days=eighths, hours=eighths, minutes=eighths, seconds=eighths)],
        ["normalized", {"months": rng.choice([14, 1.5]), "days": rng.choice([2.5, 0.125])}],
    ]
    return [
        ["difference", either(rng, first), either(rng, second)],
        ["operator", rng.choice(["add", "sub"]), delta(rng), delta(rng)],
        *rng.sample(others, 2),
    ]


def parse(rng, text, **options):
    return ["parse", text, f"{moment(rng):%Y-%m-%d}T00:00:00", options]


def order(rng):
    return some(rng, 0.35, dayfirst=[True], yearfirst=[True])


def numeric_dates(rng):
    def call():
        when, gap = moment(rng), rng.choice("-/. ")
        year, month = rng.choice([f"{when:%Y}", f"{when:%y}"]), rng.choice([f"{when:%m}", str(when.month)])
        day = rng.choice([f"{when:%d}", str(when.day)])
        triples = [gap.join(parts) for parts in ([year, month, day], [day, month, year], [month, day, year])]
        pairs = [rng.choice("-/").join(parts) for parts in ([month, day], [f"{when:%Y}", month], [month, f"{when:%Y}"])]
        compact = [f"{when:%Y%m%d}", f"{when:%y%m%d}", f"{when:%Y%m%d%H%M}", f"{when:%Y%m%d%H%M%S}", f"{when:%Y}", day]
        return parse(rng, rng.choice(triples * 5 + pairs + compact), **order(rng))

    return [call() for _ in range(4)]


def name(rng, when, codes):
    text = when.strftime(rng.choice(codes))
    text = "Sept" if text == "Sep" and rng.random() < 0.4 else text
    return rng.choice([text, text, text.lower(), text.upper()])


def named_dates(rng):
    def call():
        when = moment(rng)
        month, weekday = name(rng, when, ["%b", "%B"]), name(rng, moment(rng), ["%a", "%A"])
        day, year = when.day + (rng.random() < 0.1 and when.day < 31), rng.choice([f"{when:%Y}", f"{when:%y}"])
        nth = f"{day}{ {1: 'st', 2: 'nd', 3: 'rd', 21: 'st', 22: 'nd', 23: 'rd', 31: 'st'}.get(day, 'th') }"
        gap = rng.choice("-/ ")
        forms = [gap.join(map(str, parts)) for parts in ([day, month, year], [month, day, year], [year, month, day])]
        forms += [f"{month} {nth}, {year}", f"{nth} of {month} {year}", f"{when:%b}. {day}, {year}", month]
        forms += [
            f"{year} {day} {month}",
            f"{month} {when:%Y}",
            f"{month} of {year}",
            f"{day} {month}",
            f"{month} {day}",
        ]
        text = weekday if rng.random() < 0.08 else maybe(rng, 0.25, weekday + ", ") + rng.choice(forms)
        text += maybe(rng, 0.2, f" at {when:%H:%M}")
        if rng.random() < 0.15:
            text = rng.choice(["due ", "We met on ", "shipped, "]) + rng.choice([text, text, text + " or so", "never"])
            return parse(rng, text, fuzzy=rng.random() < 0.85)
        return parse(rng, text, **order(rng))

    return [call() for _ in range(4)]


def times(rng):
    def call():
        when, fraction = moment(rng), rng.choice(".,") + rng.choice(["5", "025", "123456", "9999999"])
        half = rng.choice(["am", "pm", " AM", " PM", " a.m.", " p.m."])
        hour = when.hour % 12 or 12
        colons = [f"{when.hour}:{when:%M}", f"{when:%H:%M:%S}", f"{when:%H:%M:%S}{fraction}", f"{hour}:{when:%M}{half}"]
        units = [f"{when.hour}h", f"{when:%Hh%Mm%Ss}", f"{when:%Hh%M}", f"{when.hour}.5h", f"{when:%Hh%M}.5m"]
        clock = rng.choice(colons * 3 + units + [f"{hour}{half}"] * 3)
        clock = rng.choice(["24:00", "10:60", "13:30 pm"]) if rng.random() < 0.03 else clock
        zones = [
            " Z",
            " UTC",
            " GMT",
            "+02:00",
            " -0330",
            "-03",
            " +5",
            " +0000",
            " GMT+3",
            " UTC-05:30",
            " BRT",
            " XYZ",
        ]
        zones += [" -0300 (ART)", " ABC+2"]
        zone = maybe(rng, 0.6, rng.choice(zones))
        forms = [f"{when:%Y-%m-%d}{rng.choice('T ')}{clock}{zone}"] * 2 + [
            f"{when:%a, %d %b %Y} {clock}{zone}",
            clock + zone,
        ]
        forms += [f"{when:%a %b %d %H:%M:%S}{zone} {when:%Y}", f"{rng.choice(colons)}{zone} on {when:%B %d, %Y}"]
        forms += [when.strftime(rng.choice(["%Y%m%dT%H%M", "%Y%m%dT%H%M%S"])) + rng.choice([zone, "Z"])]
        known = {"tzinfos": {"BRT": rng.choice([-10800, 19800])}} if zone == " BRT" else {}
        return parse(rng, rng.choice(forms), **known, **some(rng, 0.1, ignoretz=[True]))

    return [call() for _ in range(4)]


def iso(rng):
    def call():
        when = moment(rng)
        day = when.strftime(rng.choice(["%Y-%m-%d", "%Y%m%d", "%G-W%V-%u", "%GW%V%u", "%Y-%j", "%Y%j"]))
        short = when.strftime(rng.choice(["%Y", "%Y-%m", "%G-W%V", "%GW%V", "%Y-W53-1", "%Y-366"]))
        clock = when.strftime(
            rng.choice(["%H", "%H:%M", "%H%M", "%H:%M:%S", "%H%M%S", "%H:%M:%S", "24:00", "24:00:00"])
        )
        clock += maybe(rng, 0.5 * (len(clock) > 5 and clock[:2] != "24"), rng.choice([".5", ",025", ".1234567"]))
        clock += maybe(rng, 0.5, rng.choice(["Z", "+00:00", "-00", "+05:30", "-0800", "+14", "-23:59"]))
        if rng.random() < 0.06:
            odd = ["%Y%m", "%Y-%m%d", "%Y-13-01", "%Y-02-30", "%Y-W54-1", "%Y-W10-8", "%Y-W101", "%Y-000", "%y"]
            odd += ["%FT24:01", "%FT25", "%FT10:3015", "%FT10:30+24:00", "%FT10:30+01:60", "%FT10+1", "%FT10:30:00x"]
            return ["iso", "isoparse", when.strftime(rng.choice(odd)), None]
        gap = rng.choice("TTT_" if len(day) == 7 else "TTT _")  # The library misreads YYYYDDD before a space.
        whole = ["iso", "isoparse", day + gap + clock, rng.choice([None, None, None, gap, gap, "T"])]
        dated = ["iso", rng.choice(["isoparse", "parse_isodate"]), rng.choice([day, short]), None]
        return rng.choice([whole, whole, whole, dated, dated, ["iso", "parse_isotime", clock, None]])

    return [call() for _ in range(4)]


def pick(rng, values, most=3):
    return rng.sample(list(values), rng.randint(1, most))


def ordinals(rng, numbers):
    forms = ["{0}{1}", "{0:+}{1}", "{1}({0})"]
    return [rng.choice(forms).format(nth, rng.choice(DAYS)) for nth in pick(rng, numbers, 2)]


def long_rule(rng):
    """Like the other rules, it is built so that it never runs dry."""
    days, months = (
        [*pick(rng, [1, 13, 28, -1, -2, -28], 2), *pick(rng, [15, 29, 30, 31, -31], 1)],
        pick(rng, range(1, 13)),
    )
    near = ordinals(rng, [1, 2, 4, -1, -2]) + ordinals(rng, [5, -5])[: rng.randrange(2)]
    positions = [rng.choice([1, -1]), *pick(rng, [2, 3, -2, 9], 1)][:: rng.choice([1, -1])]
    shared = [{}, {"BYMONTHDAY": days}, {"BYDAY": near}, {"BYDAY": pick(rng, DAYS, 5), "BYSETPOS": positions}]
    if rng.random() < 0.45:
        extra = [{"BYDAY": pick(rng, DAYS, 2), "BYMONTHDAY": [13]}, {"BYMONTH": [*months, 12]}]
        return {"FREQ": "MONTHLY"} | some(rng, 0.4, INTERVAL=[1, 5, 7]) | rng.choice(shared + extra)
    weeks = {"BYWEEKNO": pick(rng, [1, 1, 2, 20, 51, -1, -2], 2)} | some(rng, 0.4, WKST=DAYS)
    extra = [{"BYMONTH": [*months, 3]}, {"BYMONTH": months, "BYDAY": near}, {"BYMONTH": months, "BYMONTHDAY": days}]
    extra += [{"BYYEARDAY": [*pick(rng, [1, 60, 200, -1, -306], 2), 366]}, {"BYDAY": ordinals(rng, [20, 52, -10])}]
    extra += [weeks, weeks | {"BYDAY": pick(rng, DAYS, 2)}, {"BYEASTER": pick(rng, [0, -2, 1, -46, 49], 2)}]
    return {"FREQ": "YEARLY"} | some(rng, 0.4, INTERVAL=[2, 3, 4]) | rng.choice(shared + extra)


def daily_rule(rng):
    rule = {"FREQ": rng.choice(["WEEKLY", "WEEKLY", "DAILY"])} | some(rng, 0.6, INTERVAL=[1, 2, 3, 10])
    rule |= some(rng, 0.6, BYDAY=[pick(rng, DAYS, 4)] * 6 + [ordinals(rng, [1, -2])])
    rule |= some(rng, 0.25, WKST=DAYS, BYHOUR=[pick(rng, range(24), 2)], BYMINUTE=[pick(rng, [0, 30, 59], 2)])
    return rule | some(rng, 0.15, BYMONTH=[pick(rng, range(1, 13))], BYSETPOS=[[1], [-1], [2, 1]], BYSECOND=[[0]])


def clock_rule(rng):
    hours, minutes, seconds = pick(rng, range(24)), pick(rng, range(0, 60, 5)), pick(rng, range(0, 60, 6))
    hourly = some(rng, 0.4, BYHOUR=[hours], BYMINUTE=[minutes], BYSECOND=[seconds]) | some(rng, 0.15, BYSETPOS=[[-1]])
    return rng.choice(
        [
            {"FREQ": "HOURLY", "INTERVAL": rng.choice([1, 2, 5, 6, 25])} | hourly,
            {"FREQ": "HOURLY", "INTERVAL": rng.choice([5, 9, 13]), "BYDAY": pick(rng, DAYS)},
            {"FREQ": "MINUTELY", "INTERVAL": rng.choice([1, 7, 13])}
            | some(rng, 0.5, BYHOUR=[hours], BYMINUTE=[minutes]),
            {"FREQ": "MINUTELY", "INTERVAL": rng.choice([20, 90, 500])}
            | some(rng, 0.5, BYSECOND=[seconds], BYDAY=[["SU"]]),
            {"FREQ": "SECONDLY", "INTERVAL": rng.choice([1, 7, 45])} | some(rng, 0.5, BYMINUTE=[minutes]),
            {"FREQ": "SECONDLY", "INTERVAL": rng.choice([1, 2, 11]), "BYSECOND": seconds},
        ]
    )


def written(rng, rule):
    parts = [f"{key}={','.join(map(str, value)) if isinstance(value, list) else value}" for key, value in rule.items()]
    rng.shuffle(parts)
    return ";".join(parts)


def stamp(when):
    return f"{when:%Y%m%dT%H%M%S}"


def listing(rng, rule):
    options = {"dtstart": moment(rng).isoformat()}
    return [["recur", written(rng, rule), options, ["first", rng.randint(4, 8)]]]


def yearly_rules(rng):
    return listing(rng, long_rule(rng))


def weekly_rules(rng):
    return listing(rng, daily_rule(rng))


def hourly_rules(rng):
    return listing(rng, clock_rule(rng))


def rule_queries(rng):
    start = moment(rng)

    def near():
        return (start + timedelta(days=rng.choice([0, 1, 2, 7, 14, rng.randint(-3, 60)]))).isoformat()

    is_long, is_counted, inclusive = rng.random() < 0.3, rng.random() < 0.7, rng.random() < 0.5
    last = start + timedelta(days=rng.choice([366, 500] if is_long else [7, 14, 30]))
    end = {"COUNT": rng.randint(2, 12)} if is_counted else {"UNTIL": rng.choice([stamp(last), f"{last:%Y%m%d}"])}
    rule = (long_rule if is_long else daily_rule)(rng) | end
    queries = [["before", near(), inclusive], ["after", near(), inclusive], ["contains", near()], ["count"], ["text"]]
    queries += [["between", *sorted([near(), near()]), inclusive], ["xafter", near(), 3, inclusive], ["text"]]
    queries += [["slice", *rng.choice([[1, 4], [None, 5, 2], [4, None, -1]])], ["index", rng.choice([0, 1, -1, -2, 3])]]
    queries += [["replace", 1, 3]] * is_counted
    options = {"dtstart": start.isoformat()} | some(rng, 0.4, cache=[True])
    return [["recur", "RRULE:" + written(rng, rule), options, *rng.sample(queries, 4)]]


def rule_sets(rng):
    start, zone = moment(rng), maybe(rng, 0.2, "Z")

    def dates():
        return ",".join(stamp(start + timedelta(days=days)) + zone for days in pick(rng, range(-1, 9)))

    def rule():
        chosen = {"FREQ": rng.choice(["DAILY", "DAILY", "WEEKLY"])} | some(
            rng, 0.4, INTERVAL=[2, 3], BYDAY=[pick(rng, DAYS)]
        )
        ends = [{"COUNT": rng.randint(1, 6)}, {"UNTIL": stamp(start + timedelta(days=rng.randint(3, 14))) + zone}]
        return written(rng, chosen | rng.choice(ends)).replace("BYDAY", rng.choice(["BYDAY", "BYWEEKDAY"]))

    kind = maybe(rng, 0.2, ";VALUE=DATE-TIME")
    lines = [f"RRULE:{rule()}", f"EXRULE:{rule()}", f"RDATE{kind}:{dates()}", f"EXDATE{kind}:{dates()}"]
    lines = [maybe(rng, 0.8, "RRULE:") + rule(), *rng.sample(lines, rng.randint(1, 3))]
    odd = ["RRULE:FREQ=OFTEN", "RRULE:FREQ=DAILY;BYMOON=1", "SUMMARY:x", "RRULE:FREQ=DAILY;BYSETPOS=0"]
    lines += [rng.choice([*odd, "RRULE:FREQ=MONTHLY;BYDAY=0MO", "RRULE:FREQ=DAILY;COUNT=x"])] * (rng.random() < 0.07)
    text = "\n".join([f"DTSTART{kind}:{stamp(start)}{zone}", *lines])
    options = some(rng, 0.2, compatible=[True], unfold=[True], forceset=[True], ignoretz=[True], cache=[True])
    if "unfold" in options or "compatible" in options:
        text = text.replace("FREQ=", "FR\n EQ=", 1)
    return [["recur", text.lower() if rng.random() < 0.1 else text, options, ["first", 12], ["count"]]]


def nth_weekday(year, month, week, weekday):
    days = [row[weekday] for row in calendar.monthcalendar(year, month) if row[weekday]]
    return datetime(year, month, days[-1 if week == 5 else week - 1])


def probe(rng, source, changes, east):
    """Looks at times around the changes, which are wall times."""

    def near():
        return rng.choice(changes) + timedelta(
            seconds=rng.choice([-3601, -3600, -1800, -1, 0, 0, 1799, 3599, 3600, 9**7])
        )

    walls = [[near().isoformat(), rng.randrange(2)] for _ in range(3)]
    return [["zone", source, walls, [(near() - timedelta(seconds=east)).isoformat() for _ in range(2)]]]


def posix_zones(rng):
    year = rng.randint(1995, 2030)
    offset, east = rng.choice(
        [("5", -18000), ("+8", -28800), ("-1", 3600), ("-9:30", 34200), ("0330", -12600), ("0", 0)]
    )
    if rng.random() < 0.15:
        fixed = [["tzoffset", "ABC", east], ["tzstr", rng.choice(["GMT", "UTC", "JST"]) + offset, rng.random() < 0.4]]
        odd = ["tzstr", rng.choice(["EST5EDT,M3.2.0", "EST5EDT,M3.2,M11.1.0", "EST123", "EST5EDT,X1,X2"])]
        return probe(rng, rng.choice([*fixed, *fixed, odd]), [moment(rng)], east)

    def change(month):
        week, weekday, day = rng.randint(1, 5), rng.randrange(7), month * 30 - rng.randint(0, 32)
        first = datetime(year, 1, 1)
        by_week = (f"M{month}.{week}.{(weekday + 1) % 7}", nth_weekday(year, month, week, weekday))
        julian = (f"J{day}", first + timedelta(day - 1 + (calendar.isleap(year) and day > 59)))
        text, when = rng.choice([by_week, by_week, julian, (str(day), first + timedelta(day))])
        clock, seconds = rng.choice([("", 7200), ("/3", 10800), ("/1:30", 5400), ("/02:00:30", 7230), ("/23", 82800)])
        return text + clock, when + timedelta(seconds=seconds)

    text = "AST" + offset + "ADT" + maybe(rng, 0.4, {"5": "4:30", "-1": "-2", "+8": "7"}.get(offset, ""))
    if rng.random() < 0.15:
        changes = [nth_weekday(year, 4, 1, 6) + 2 * HOUR, nth_weekday(year, 10, 5, 6) + 2 * HOUR]
        return probe(rng, ["tzstr", text], changes, east)
    texts, changes = zip(*(change(month) for month in rng.choice([(3, 10), (4, 11), (10, 3)])), strict=True)
    return probe(rng, ["tzstr", ",".join([text, *texts])], changes, east)


def zone_data(rng):
    year, east, saving = rng.randint(1995, 2030), rng.choice([-18000, 0, 3600, 34200]), rng.choice([3600, 3600, 1800])
    rules = [(month, rng.choice([1, 2, 5]), rng.choice([4, 6])) for month in rng.choice([(3, 10), (4, 9)])]
    hours = rng.choice([2, 3]) * HOUR
    changes = [nth_weekday(each, *rule) + hours for each in (year, year + 1) for rule in rules]
    if rng.random() < 0.45:
        instants = [calendar.timegm(when.timetuple()) - east - saving * (i % 2) for i, when in enumerate(changes)]
        data = (b"TZif" if rng.random() < 0.96 else b"ZZif") + bytes(16) + struct.pack(">6l", 0, 0, 0, 5, 2, 9)
        # The library guesses the saving from the transition before, so the first one changes nothing.
        data += struct.pack(">5l5B", instants[0] - 10**8, *instants, 0, 1, 0, 1, 0)
        data += struct.pack(">lBBlBB", east, 0, 0, east + saving, 1, 4) + b"XST\0XDST\0"
        return probe(rng, ["tzfile", data.hex()], changes, east)

    def signed(seconds):
        return f"{'-' if seconds < 0 else '+'}{abs(seconds) // 3600:02}{abs(seconds) // 60 % 60:02}"

    parts = []
    for index, (month, week, weekday) in enumerate(rules):
        kind, offsets = ["DAYLIGHT", "STANDARD"][index], [east, east + saving][:: 1 - 2 * index]
        repeat = f"RRULE:FREQ=YEARLY;BYMONTH={month};BYDAY={-1 if week == 5 else week}{DAYS[weekday]}"
        lines = [f"DTSTART:{stamp(changes[index])}", rng.choice([repeat, repeat, f"RDATE:{stamp(changes[index + 2])}"])]
        lines += [f"TZOFFSETFROM:{signed(offsets[0])}", f"TZOFFSETTO:{signed(offsets[1])}"]
        lines = [line for line in lines if rng.random() > 0.01 or line[0] == "R"]
        lines += [f"TZNAME:X{kind[0]}T"] + ["COMMENT:folded\n  text"] * (rng.random() < 0.2)
        parts.append([f"BEGIN:{kind}", *lines, f"END:{kind}"])
    rng.shuffle(parts)
    lines = ["BEGIN:VTIMEZONE", *["TZID:Here"] * (rng.random() > 0.02), *parts[0], *parts[1], "END:VTIMEZONE"]
    return probe(rng, ["tzical", "\n".join(lines)], changes, east)


GROUPS = [shifting, arithmetic, numeric_dates, named_dates, times, iso, yearly_rules, weekly_rules, hourly_rules]
GROUPS += [rule_queries, rule_sets, posix_zones, zone_data]
VISIBLE = [
    case(
        ["operator", "add", "2024-01-31", {"months": 1, "weekday": [4, -1]}],
        ["difference", "2020-03-01", "2024-02-29T06:00:00"],
    ),
    case(
        ["parse", "Fri, 3rd of May 24 at 1:05pm -03", "2000-01-31T00:00:00", {}], ["iso", "isoparse", "2024-W54", None]
    ),
    case(["recur", "FREQ=MONTHLY;BYDAY=-1FR;COUNT=3", {"dtstart": "2024-01-01T09:00:00"}, ["first", 5], ["text"]]),
    case(["zone", ["tzstr", "EST5EDT,M3.2.0,M11.1.0"], [["2024-03-10T02:30:00", 0]], ["2024-11-03T06:00:00"]]),
]


def cases(rng):
    for hand in range(EDGE_CASES):
        for name, calls in EDGES.items():
            yield case(*calls[hand::EDGE_CASES]) | {"group": name}
    while True:
        for group in GROUPS:
            edge = rng.sample(EDGES[group.__name__], int(rng.random() < 0.3))
            yield case(*group(rng), *group(rng), *edge) | {"group": group.__name__}
