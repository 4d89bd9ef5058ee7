# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator
from datetime import date

from inputs import WIDE, around

VISIBLE = [
    {"args": ["%F %T", "0", "951782400", "-1"]},
    {"args": ["%G-W%V-%u %U %W %j", "1609459200", "1735516800"]},
    {"args": ["%c | %A, %B %e | %r", "1699142700"]},
    {"args": ["%Y %k", "0"]},
]
EVERYTHING = " ".join(f"%{letter}" for letter in "YCymBbhdejAawuUWVGgHIpMSFDxTXRrcnt%")


def day_of(year: int) -> int:
    """The days from 1970 to the start of any year. The calendar repeats every 400 years."""
    cycles, rest = divmod(year - 2000, 400)
    return cycles * 146097 + (date(2000 + rest, 1, 1) - date(1970, 1, 1)).days


def without_iso_weeks(spec: str) -> str:
    return spec.translate(str.maketrans("VGg", "WYy"))


def moment(rng: random.Random) -> str:
    year = rng.choice(
        [rng.randint(1001, 9997), rng.randint(-9998, 20000), rng.randint(1890, 2110), rng.choice([1900, 2000, 2100])]
    )
    day = rng.choice([rng.randint(-5, 7), rng.randint(57, 61), rng.randrange(365), rng.randrange(365)])
    second = rng.choice([0, 43200, 86399] + [rng.randrange(86400)] * 6)
    return str((day_of(year) + day) * 86400 + second)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    years = [-9998, -1000, -999, -101, -100, -99, -10, -1, 0, 1, 9, 10, 99, 100, 999, 1000, 9999, 10000, 10001, 99999]
    for spec, some in [(without_iso_weeks(EVERYTHING), years[:10]), (EVERYTHING, years[10:])]:
        yield {"args": [spec, *(str(day_of(year) * 86400 + step) for year in some for step in (-1, 0))]}
    yield {"args": [EVERYTHING, *(str(hour * 3600 + hour * 16 * 86400 + hour * 122) for hour in range(24))]}
    # These years start on every weekday, with and without a leap day, and around the ends of centuries.
    for span in [
        range(2001, 2030),
        [century + step for century in (100, 400, 1900, 2000, 2100, 2200) for step in (-1, 0, 1, 2)],
    ]:
        yield {
            "args": [
                "%F %j %U %W %G %g %V",
                *(str((day_of(year) + day) * 86400) for year in span for day in range(-4, 8)),
            ]
        }
    for spec in [
        "12%F",
        "10%F",
        "<11%F",
        ">11%F",
        "*^13%F",
        "%>600%T",
        "<<9%e",
        "^%Y",
        "x%Y",
        "5x",
        "%Y}x",
        EVERYTHING + "}x",
    ]:
        yield {"args": [spec, "1000000000"]}
    # Characters inside and outside the wide ranges are kept apart, so that two mistakes cannot cancel out.
    edges = around(WIDE)
    for text in [
        edges[::4] + edges[3::4],
        edges[1::4] + edges[2::4],
        "\x7f\x80\u07ff\u0800\ud7ff\ue000\uffff\U00010000\U0010ffff",
    ]:
        yield {"args": [f"{rng.choice('é€😀')}^99%Y{text}", "0"]}
    yield {"args": ["%Y" + "x" * 600 + "%%" * 300, "0"]}
    while True:
        letters = rng.choices("YCymBbhdejAawuUUWWVVGGgHIpMSFDxTXRrcnt%", k=rng.randint(3, 7))
        spec = "".join(f"%{letter}" + rng.choice([" ", " ", "-", "/", "", " at ", "é", "日"]) for letter in letters)
        if rng.random() < 0.2:
            spec = rng.choice(["", "<", ">", "^", "*>", ".^"]) + str(rng.randint(1, 60)) + spec
        if rng.random() < 0.1:
            spec += rng.choice(["%", "%k", "%f", "%J", "%!"])
        moments = [moment(rng) for _ in range(rng.randint(2, 4))]
        is_early = min(map(int, moments)) < day_of(2) * 86400
        yield {"args": [without_iso_weeks(spec) if is_early else spec, *moments]}
