# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import datetime
import random
from collections.abc import Iterator

from inputs import DAYS, SECONDS, moment, rule

VISIBLE = [
    {"args": ["2025-03-01 08:00:00", *rest]}
    for rest in [
        ["1 hour", "10:00", "3600", "3600"],
        ["1 day 09:00", "2025-3-4", "60", "400000"],
        ["2 minutes", "delta 60", "90", "30"],
        ["1 day", "time 07:59:59"],
    ]
]


INVALID_RULES = [
    *(f"{interval} {word}" for word in [*DAYS, *(unit[:-1] for unit in SECONDS)] for interval in (0, 2)),
    *["1 second :10", "2 weeks 10:00", "1 day 24:00", "1 monday 29:59:59", "1 day 9:00", "1 friday :30"],
    *["1 day 10:60", "1 hour 10:00:00", "2 hours 60:00", "1 minute 10:00", "3 minutes :60"],
]
# These run from the start of a Wednesday noon, up to and past deadlines that are met exactly.
EDGES = [
    ["1 second", "delta 0", "0", "1"],
    ["1 second", "12:00:02", "1", "1", "1"],
    ["1 minute :59", "12:1:59", "58", "1", "60", "1"],
    ["1 hour 59:59", "time 13:00:00", "3598", "2", "1"],
    ["1 day 23:59:59", "2025-1-3", "43199", "86402"],
    ["1 day 00:00", "2025-01-03 00:00", "43199", "1", "86400"],
    ["1 wednesday 12:00:01", "2025-02-01", "0", "1", "604800"],
    ["1 wednesday", "11:59:59"],
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for text in INVALID_RULES:
        yield {"args": [moment(rng), text, "delta 60", "1"]}
    for rest in EDGES:
        yield {"args": ["2025-01-01 12:00:00", *rest]}
    while True:
        now = moment(rng)
        unit = rng.choice(list(SECONDS))
        text = rule(rng, unit)
        period = SECONDS[unit] * int(text.split()[0])
        span = rng.choice([period * rng.randint(1, 5), rng.randint(1, 6 * period)])
        end = datetime.datetime.fromisoformat(now) + datetime.timedelta(seconds=span)
        forms = [str(end), f"delta {span}"]
        if span > 60:
            forms += [str(end)[:16], f"{end.year}-{end.month}-{end.day} {end.hour}:{end.minute}"]
        if span > 86400:
            forms += [str(end)[:10]]
        elif str(end)[:10] == now[:10]:
            forms += [str(end)[11:], str(end)[11:16], f"time {end.time()}"]
        if rng.random() < 0.12:
            forms = [
                "tomorrow",
                "2027-02-29",
                "24:00",
                "12:60",
                str(end).replace(" ", "T"),
                "2020-01-01",
                "delta -1",
                "0:00",
            ]
        steps = [str(rng.choice([period, period, rng.randint(0, 2 * period)])) for _ in range(rng.randint(3, 7))]
        if rng.random() < 0.03:
            text = rng.choice(INVALID_RULES)
        yield {"args": [now, text, rng.choice(forms), *steps]}
