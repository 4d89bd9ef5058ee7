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


try:
    job = every(sys.argv[2]).do(print)
except schedule.ScheduleError as error:
    print(f"error: {type(error).__name__}")
else:
    print(job.next_run)
    print(int(schedule.idle_seconds()))
