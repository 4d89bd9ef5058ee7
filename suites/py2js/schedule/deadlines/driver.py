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


def deadline(text: str) -> object:
    if text.startswith("delta "):
        return datetime.timedelta(seconds=int(text[6:]))
    if text.startswith("time "):
        return datetime.time.fromisoformat(text[5:])
    return text


try:
    job = every(sys.argv[2]).until(deadline(sys.argv[3])).do(lambda: print("ran at", Clock.current))
except schedule.ScheduleValueError as error:
    print(f"error: {error}")
else:
    print("deadline", job.cancel_after)
    for step in sys.argv[4:]:
        Clock.current += datetime.timedelta(seconds=int(step))
        schedule.run_pending()
        print(f"next {job.next_run}" if schedule.jobs else "cancelled")
