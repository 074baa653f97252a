"""How many workers this machine has room for, and which of its CPUs each one gets.

A *CPU* is what the kernel schedules on. A *core* is the set of CPUs that share one physical core.
"""

import math
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

CPU_FOLDER = Path("/sys/devices/system/cpu")

Cpus = frozenset[int]


def usable_cores() -> int:
    """The physical cores that we may use, within any quota on our container."""
    import psutil

    counts = [psutil.cpu_count(logical=False) or os.cpu_count() or 1]
    if cores := allowed_cores():
        counts.append(len(cores))
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        counts.append(math.ceil(quota / period))
    return min(counts)


def allowed_cores() -> list[Cpus]:
    """The cores that this process may run on; none where the system does not say."""
    return by_core(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def by_core(cpus: Iterable[int], folder: Path = CPU_FOLDER) -> list[Cpus]:
    """Group `cpus` into cores. A CPU whose siblings are unknown is a core by itself."""
    cores: defaultdict[str, set[int]] = defaultdict(set)
    for cpu in sorted(cpus):
        try:
            siblings = (folder / f"cpu{cpu}/topology/thread_siblings_list").read_text()
        except OSError:
            siblings = str(cpu)
        cores[siblings].add(cpu)
    return [*map(frozenset, cores.values())]


def share_out(cores: Sequence[Cpus], workers: int) -> list[Cpus]:
    """Deal all the cores among the workers, or return no shares if there are too few cores.

    Spare cores are dealt too, so that the kernel can still move a worker away from other work,
    such as a second command's workers.
    """
    if workers > len(cores):
        return []
    return [Cpus().union(*cores[worker::workers]) for worker in range(workers)]


def keep_to(share: Cpus) -> None:
    """Confine this thread, and every thread and process that it starts, to `share`."""
    with suppress(OSError):  # A sandbox may forbid it, which costs only a little speed.
        os.sched_setaffinity(0, share)
