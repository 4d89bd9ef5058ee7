import datetime
import sys
import types

import schedule


class Clock(datetime.datetime):
    """Stands in for the real clock inside the library."""

    current = datetime.datetime.fromisoformat(sys.argv[1])

    @classmethod
    def now(cls, tz: None = None) -> datetime.datetime:
        return cls.current


schedule.datetime = types.SimpleNamespace(datetime=Clock, time=datetime.time, timedelta=datetime.timedelta)


def every(rule: str) -> schedule.Job:
    interval, unit, *at = rule.split()
    job = getattr(schedule.every(int(interval)), unit)
    return job.at(at[0]) if at else job


def report(*args: object, **kwargs: object) -> None:
    pass


args, kwargs = [], {}
for word in sys.argv[4:]:
    key, _, text = word.rpartition("=")
    value = int(text) if text.isdigit() else text
    if key:
        kwargs[key] = value
    else:
        args.append(value)

try:
    job = every(sys.argv[2])
except schedule.IntervalError as error:
    print(f"error: {error}")
else:
    print(repr(job))
    job.do(report, *args, **kwargs)
    print(str(job))
    print(repr(job))
    Clock.current += datetime.timedelta(seconds=int(sys.argv[3]))
    job.run()
    print(repr(job))
