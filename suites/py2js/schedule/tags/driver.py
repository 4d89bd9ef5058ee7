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


created = {}
for line in sys.stdin.read().splitlines():
    command, _, rest = line.partition(" ")
    if command == "add":
        name, rule, tags = rest.split(",")
        created[name] = every(rule).do(print, name).tag(*tags.split())
    elif command == "list":
        jobs = schedule.get_jobs(rest or None)
        print(" ".join(f"{job.job_func.args[0]}[{'+'.join(sorted(job.tags))}]" for job in jobs) or "(none)")
    elif command == "next":
        print(schedule.next_run(rest or None))
    elif command == "clear":
        schedule.clear(rest or None)
    elif rest.split()[0] not in created:
        print("error: unknown job")
    elif command == "cancel":
        schedule.cancel_job(created[rest])
    else:
        name, *tags = rest.split()
        created[name].tag(*tags)
