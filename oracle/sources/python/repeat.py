"""Answers with the SHA-256 of the driver's stdout on each input, or null where the fork failed."""

import os
import sys
from hashlib import sha256

from forks import Forks

forks = Forks()
forks.preload()
if len(os.listdir("/proc/self/task")) > 1:
    sys.exit("an import started a thread, which a fork would lack")
for case in forks.request["inputs"]:
    stdout = forks.fork(case, forks.run_driver)
    forks.answer(None if stdout is None else sha256(stdout).hexdigest())
