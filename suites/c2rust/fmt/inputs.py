"""Ranges of code points that the fmt generators share."""

WIDE = "1100-115F 2329-232A 2E80-303E 3040-A4CF AC00-D7A3 F900-FAFF FE10-FE19 FE30-FE6F FF00-FF60 FFE0-FFE6"
WIDE += " 1F300-1F64F 1F900-1F9FF 20000-2FFFD 30000-3FFFD"


def around(ranges: str) -> str:
    """The characters on both sides of both ends of each range."""
    ends = [[int(end, 16) for end in span.split("-")] for span in ranges.split()]
    return "".join(chr(code) for low, high in ends for code in (low - 1, low, high, high + 1))
