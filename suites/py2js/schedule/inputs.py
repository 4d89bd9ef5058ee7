"""Input makers shared by the schedule generators."""

import datetime
import random

DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400, "weeks": 604800}


def moment(rng: random.Random) -> str:
    day = rng.choice(
        [
            datetime.date(2024, 2, 28),
            datetime.date(2023, 12, 31),
            datetime.date(2025, 1, 1) + datetime.timedelta(rng.randrange(900)),
        ]
    )
    return f"{day} {clock(rng)}:{rng.choice([0, 0, 30, rng.randrange(60)]):02}"


def clock(rng: random.Random) -> str:
    return f"{rng.choice([0, 12, 23, rng.randrange(24)]):02}:{rng.choice([0, 30, 59, rng.randrange(60)]):02}"


def rule(rng: random.Random, unit: str = "") -> str:
    """A valid rule: interval, unit and perhaps a time."""
    unit = unit or rng.choice(list(SECONDS))
    interval = rng.choice([1, 1, 1, 2, 3, rng.randint(2, 9)])
    two = f":{rng.choice([0, 30, rng.randrange(60)]):02}"
    daily = [clock(rng), clock(rng) + two]
    times = {"days": daily, "hours": [two, f"{rng.randrange(60):02}{two}"], "minutes": [two]}.get(unit, [])
    if unit == "weeks" and rng.random() < 0.7:
        interval, unit, times = 1, rng.choice(DAYS), daily
    elif interval == 1 and rng.random() < 0.5:
        unit = unit[:-1]
    return f"{interval} {unit}" + (f" {rng.choice(times)}" if times and rng.random() < 0.7 else "")
