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


remaining = {}


def work(number: int, duration: int) -> object:
    print(f"  job {number} at {Clock.current}")
    Clock.current += datetime.timedelta(seconds=duration)
    remaining[number] -= 1
    return schedule.CancelJob if remaining[number] == 0 else None


for number, text in enumerate(sys.argv[3:], 1):
    rule, duration, runs = text.split(",")
    remaining[number] = int(runs)
    try:
        every(rule).do(work, number, int(duration))
    except schedule.IntervalError:
        print(f"error: job {number} rejected")

for step in sys.argv[2].split():
    if step == "all":
        schedule.run_all()
    else:
        wait = max(0, schedule.idle_seconds() or 0) if step == "idle" else int(step)
        Clock.current += datetime.timedelta(seconds=wait)
        schedule.run_pending()
    print(f"{step}: {len(schedule.jobs)} jobs, next {schedule.next_run()}")
