"""Answers with the driver's stdout on each input in Base64, or null where it failed or was slow."""

import signal
from binascii import b2a_base64

from forks import Forks

forks = Forks()
forks.preload()


def run_briefly() -> int:
    signal.setitimer(signal.ITIMER_PROF, forks.request["patienceSeconds"])
    return forks.run_driver()


for case in forks.request["inputs"]:
    stdout = forks.fork(case, run_briefly)
    forks.answer(None if stdout is None else b2a_base64(stdout).decode())
