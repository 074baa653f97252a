"""A small process that starts programs for the judge, one at a time, and cleans up after them.

It runs as a script, with the standard library only. It exists for three reasons:

- Linux carries a parent's resident size into its child's `ru_maxrss`. Forked from here, a program
  inherits a few MiB, however large the judge has grown.
- It adopts orphans, so it can end every descendant, even one that has left its session.
- It sees its socket close when the judge dies, by SIGKILL too, and then leaves nothing running.

The judge sends `(argv, folder, environment, stack, memory limit, pid file)` with three descriptors.
The keeper answers `(pid, start time, errno)`, and later the fields of `interface.Exit`. `None` from
the judge ends the program early. With a pid file the program is a tester, and only the memory of
the players that are listed there counts.
"""

# Whatever is imported here delays the first run, and raises the least memory that can be reported.
# `signal`, `socket` and `contextlib` would triple the time that it takes to start.
# ruff: noqa: SIM105
from __future__ import annotations

import _socket
import marshal
import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any, NoReturn

    Reaped = tuple[int, int, Any]  # What `os.wait4` returns.
else:
    import _signal as signal

MEMORY_POLL_SECONDS = 0.02
COUNTING_SHARE = 0.1  # Of one core, for `shared_once`, which walks through every page.
PR_SET_CHILD_SUBREAPER = 36
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
HAS_PROC_TREE = os.path.exists(f"/proc/self/task/{os.getpid()}/children")


def send(channel: _socket.socket, message: Any, descriptors: tuple[int, ...] = ()) -> None:
    body = marshal.dumps(message)
    numbers = b"".join(each.to_bytes(4, sys.byteorder) for each in descriptors)
    rights = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)] if descriptors else []
    channel.sendmsg([len(body).to_bytes(4, "big")], rights)
    channel.sendall(body)


def receive(channel: _socket.socket) -> tuple[Any, list[int]]:
    """Return the next message and the descriptors that came with it; `EOFError` at the end."""
    header, rights, _, _ = channel.recvmsg(4, _socket.CMSG_LEN(3 * 4))
    descriptors = [each for _, _, numbers in rights for each in memoryview(numbers).cast("i")]
    size, body = int.from_bytes(header, "big"), b""
    while len(body) < size and (more := channel.recv(size - len(body))):
        body += more
    return marshal.loads(body), descriptors


def read_proc(path: str) -> bytes:
    """Return a file under /proc, or nothing if its process has gone."""
    try:
        descriptor = os.open(f"/proc/{path}", os.O_RDONLY)  # On every move; `open` costs more.
        try:
            return os.read(descriptor, 65536)
        finally:
            os.close(descriptor)
    except OSError:
        return b""


def threads(pid: int) -> list[str]:
    """Return the folders, under /proc, of a process's threads."""
    try:
        return [f"{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def descendants(root: int) -> list[int]:
    family = [root]
    for pid in family:
        for thread in threads(pid):
            family += map(int, read_proc(f"{thread}/children").split())
    return family[1:]


def cpu_seconds(pid: int) -> float:
    """Return the CPU time of one process, over all its threads and without its children."""
    try:
        return time.clock_gettime(~pid << 3 | 2)  # What Linux's clock_getcpuclockid computes.
    except OSError:
        return 0.0


def resident_bytes(pids: list[int]) -> tuple[int, int]:
    """Return what the processes hold now, together, and the most that any one has ever held."""
    total = highest = 0
    for pid in pids:
        _, found, rest = read_proc(f"{pid}/status").partition(b"VmHWM:")
        if found:  # It goes on "N kB VmRSS: N kB". A zombie has neither.
            high, _, _, now, _ = rest.split(maxsplit=4)
            total, highest = total + int(now), max(highest, int(high))
    return total * 1024, highest * 1024


def shared_once(pids: list[int]) -> int | None:
    """Return what the processes hold, with each page divided among those that share it."""
    rollups = [read_proc(f"{pid}/smaps_rollup").partition(b"\nPss:")[2] for pid in pids]
    sizes = [int(rollup.split(maxsplit=1)[0]) for rollup in rollups if rollup]
    return sum(sizes) * 1024 if sizes else None


def listed_families(pid_file: str) -> set[int]:
    try:
        with open(pid_file, "rb") as file:
            pids = [int(word) for word in file.read().split()]
    except OSError:
        return set()
    return {member for pid in pids for member in (pid, *descendants(pid))}


def become(
    argv: list[str],
    folder: str,
    environment: dict[str, str],
    stack: int,
    streams: list[int],
    report: int,
) -> NoReturn:
    """In a forked child: write the start time to `report`, then exec, or write why it failed."""
    try:
        os.setpgid(0, 0)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        size = stack if hard == resource.RLIM_INFINITY else min(stack, hard)
        resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
        os.write(report, b"%f " % time.monotonic())
        os.chdir(folder)
        os.execvpe(argv[0], argv, environment)
    except OSError as error:
        os.write(report, b"%d" % (error.errno or 1))
    finally:
        os._exit(127)


def start(
    argv: list[str], folder: str, environment: dict[str, str], stack: int, streams: list[int]
) -> tuple[int, float, int]:
    """Return the program's pid, the time at which it started, and the errno if it did not."""
    read_end, write_end = os.pipe()
    pid = os.fork()
    if not pid:
        become(argv, folder, environment, stack, streams, write_end)
    for descriptor in (write_end, *streams):
        os.close(descriptor)
    with open(read_end, "rb") as report:  # It closes at exec.
        started, _, errno = report.read().partition(b" ")
    return pid, float(started), int(errno or 0)


def watch(
    channel: _socket.socket, pid: int, memory_limit: int, pid_file: str | None, reaped: list[Reaped]
) -> tuple[bool, int, int]:
    """Wait until the program exits, outgrows its memory or is no longer wanted.

    Return whether it exited by itself, and the most that players, and a tester, were seen to hold.
    """
    try:
        exit_signals, interval = [os.pidfd_open(pid)], MEMORY_POLL_SECONDS
    except (AttributeError, OSError):
        exit_signals, interval = [], 0.002
    peak = previous = tester_peak = 0
    next_count = 0.0
    try:
        while peak <= memory_limit:
            ready, _, _ = select.select([channel.fileno(), *exit_signals], [], [], interval)
            if not exit_signals and (child := os.wait4(pid, os.WNOHANG))[0]:
                reaped.append(child)
                return True, peak, tester_peak
            if ready:
                return ready != [channel.fileno()], peak, tester_peak
            family = descendants(os.getpid()) or [pid]
            if pid_file:
                players = listed_families(pid_file).intersection(family)
                tester_peak = max(tester_peak, resident_bytes([*{*family} - players])[1])
                family = [*players]
            current, highest = resident_bytes(family)
            peak = max(peak, highest)
            if current > peak:  # Only then can it matter that forked children share pages.
                if (now := time.monotonic()) < next_count:
                    continue
                current = shared_once(family) or current
                next_count = now + (time.monotonic() - now) / COUNTING_SHARE
            # Two looks must agree, because shares shift while children start and end.
            peak, previous = max(peak, min(previous, current)), current
        return False, peak, tester_peak
    finally:
        for descriptor in exit_signals:
            os.close(descriptor)


def end_family(leader: int, reaped: list[Reaped]) -> None:
    """Kill and reap every descendant."""
    try:
        os.killpg(leader, signal.SIGKILL)
    except OSError:
        pass
    try:
        while True:
            for pid in descendants(os.getpid()):
                try:
                    os.kill(pid, signal.SIGKILL)
                except OSError:
                    pass
            reaped.append(os.wait4(-1, 0))
    except ChildProcessError:
        pass


def serve(channel: _socket.socket) -> None:
    while True:
        job, streams = receive(channel)
        if job is None:  # A request to stop, for a program that is already over.
            continue
        argv, folder, environment, stack, memory_limit, pid_file = job
        pid, started, errno = start(argv, folder, environment, stack, streams)
        reaped: list[Reaped] = []
        try:
            send(channel, (pid, started, errno))
            exited, seen, tester_seen = watch(channel, pid, memory_limit, pid_file, reaped)
            ended, leader_cpu = time.monotonic(), cpu_seconds(pid)
        finally:
            end_family(pid, reaped)
        status = next(status for child, status, _ in reaped if child == pid)
        code = os.waitstatus_to_exitcode(status) if exited else None
        cpu = sum(usage.ru_utime + usage.ru_stime for _, _, usage in reaped)
        largest = max(usage.ru_maxrss for _, _, usage in reaped) * MAXRSS_UNIT
        if largest < 2 * tester_seen:  # That figure may be the tester's, which has grown since.
            largest = 0
        send(channel, (code, ended, cpu, leader_cpu, max(seen, largest)))


def main() -> None:
    if HAS_PROC_TREE:  # Without it an adopted orphan could not be found, only waited for.
        try:
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        except ImportError:
            pass
    for request in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(request, lambda *_: sys.exit())
    try:
        serve(_socket.socket(fileno=sys.stdin.fileno()))
    except (EOFError, ConnectionError):
        pass


if __name__ == "__main__":
    main()
