"""The judge's one interface to the operating system.

`interface.py` says what a system must provide. Code outside this package uses the names below, and
never sends a signal or uses a file descriptor's flags, /proc or `sh` itself.
"""

import functools
import os

from onesrc.errors import OnesrcError
from onesrc.judge.system.interface import MIB, Cpus, Exit, Launch, Process, SideStream, System
from onesrc.judge.system.output import Capture, printed_text

__all__ = [
    "MIB",
    "Capture",
    "Cpus",
    "Exit",
    "Launch",
    "Process",
    "SideStream",
    "System",
    "printed_text",
    "this_system",
]


@functools.cache
def this_system() -> System:
    if os.name != "posix":
        raise OnesrcError("judging needs a POSIX system; on Windows, run onesrc under WSL")
    # On another POSIX system it finds no /proc, and measures less: see docs/judging.md.
    from onesrc.judge.system.linux import Linux

    return Linux()
