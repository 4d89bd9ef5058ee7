"""Answers with the SHA-256 of the driver's stdout on each input, or null where the fork failed."""

import os
import sys

from forks import Forks

forks = Forks()
forks.preload()
if len(os.listdir("/proc/self/task")) > 1:
    sys.exit("an import started a thread, which a fork would lack")
for run in forks.share(forks.request["inputs"], lambda: {"code": forks.run_driver()}):
    forks.answer(run["digest"])
