"""A running program on Linux. A `keeper` starts and ends it, and /proc tells what it does."""

import atexit
import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import IO

from onesrc.errors import InputError
from onesrc.judge.system import keeper
from onesrc.judge.system.interface import MIB, Exit, Launch, Process, SideStream
from onesrc.judge.system.output import Capture

PIPE_CHUNK = 1 << 16


def _readable(descriptors: Iterable[int]) -> list[int]:
    """Unlike `select`, `poll` takes numbers beyond 1023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return [descriptor for descriptor, _ in poll.poll(0)]


class _Keeper:
    """The judge's end of a `keeper`. Idle ones are reused: starting one costs ten forks' time."""

    def __init__(self) -> None:
        self.channel, theirs = socket.socketpair()
        with theirs:
            # In a group of its own it does not hear Ctrl-C, and so lives to clean up.
            self.process = subprocess.Popen(
                [sys.executable, "-I", "-S", keeper.__file__],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                process_group=0,
            )

    @classmethod
    def hire(cls) -> "_Keeper":
        with suppress(IndexError):
            while (idle := _idle_keepers.pop()).process.poll() is not None:
                idle.channel.close()
            return idle
        return cls()

    def dismiss(self) -> None:
        with suppress(OSError):
            self.channel.shutdown(socket.SHUT_RDWR)  # A fork of the judge may hold a copy.
        self.channel.close()
        self.process.wait()


_idle_keepers: list[_Keeper] = []


def prepare_keeper() -> None:
    if not _idle_keepers:
        _idle_keepers.append(_Keeper())


@atexit.register
def dismiss_keepers() -> None:
    while _idle_keepers:
        _idle_keepers.pop().dismiss()


def _forget_keepers() -> None:
    while _idle_keepers:
        inherited = _idle_keepers.pop()
        inherited.channel.close()
        inherited.process.returncode = 0  # It is the parent's to wait for.


os.register_at_fork(after_in_child=_forget_keepers)


class LinuxProcess(Process):
    def __init__(
        self,
        launch: Launch,
        memory_mb: float,
        stack_mb: int,
        stderr: Capture,
        stdin: IO[bytes] | None,
        side: SideStream | None,
    ) -> None:
        self.output, self.stderr, self.exit = bytearray(), stderr, None
        self._unsent = bytearray()
        self._end_of_input = False
        self._keeper = _Keeper.hire()
        self._channel = self._keeper.channel.fileno()
        self._stdin: int | None = None
        if stdin is None:
            their_stdin, self._stdin = os.pipe()
            os.set_blocking(self._stdin, False)
        else:
            their_stdin = os.dup(stdin.fileno())
        (self._stdout, their_stdout), (self._stderr, their_stderr) = os.pipe(), os.pipe()
        self._streams = [self._stdout, self._stderr]  # Those that are still open.
        self._captures = {self._stderr: stderr}
        if side:
            os.mkfifo(side.path)
            # As a writer too, so that the stream does not end before the player has opened it.
            self._streams.append(os.open(side.path, os.O_RDWR))
            self._captures[self._streams[-1]] = side.capture
        theirs = (their_stdin, their_stdout, their_stderr)
        sizes = stack_mb * MIB, int(memory_mb * MIB)
        pid_file = str(side.pid_path) if side else None
        job = (list(launch.argv), launch.folder, dict(launch.environment), *sizes, pid_file)
        try:
            keeper.send(self._keeper.channel, job, theirs)
            started: tuple[int, float, int] = keeper.receive(self._keeper.channel)[0]
        except BaseException:
            self._keeper.dismiss()
            self._close_pipes()
            raise
        finally:
            for descriptor in theirs:
                os.close(descriptor)
        self._pid, self.started, errno = started
        if errno:
            self.stop()
            raise InputError(f"cannot run {launch.argv[0]!r}: {os.strerror(errno)}")

    @property
    def piped(self) -> bool:
        return self._stdin is not None

    def send(self, data: bytes | bytearray) -> None:
        if self._stdin is None:
            return
        self._unsent += data
        try:
            del self._unsent[: os.write(self._stdin, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()
        if self._end_of_input and not self._unsent:
            os.close(self._stdin)
            self._stdin = None

    def end_input(self) -> None:
        self._end_of_input = True
        self.send(b"")

    def pause(self) -> None:
        self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def _signal(self, number: int) -> None:
        if self.exit is None:
            try:  # noqa: SIM105 - twice on every move, `suppress` would cost as much as the call.
                os.killpg(self._pid, number)
            except (ProcessLookupError, PermissionError):
                pass

    def _family(self) -> list[int]:
        """Return its living processes."""
        if self.exit is not None:
            return []
        return keeper.descendants(self._keeper.process.pid) or [self._pid]

    def cpu(self) -> float:
        if self.exit is not None:
            return self.exit.cpu
        total = 0.0
        for pid in self._family():
            children_ticks = sum(map(int, _stat(str(pid))[13:15]))
            total += keeper.cpu_seconds(pid) + children_ticks / os.sysconf("SC_CLK_TCK")
        return total

    def leader_cpu(self) -> float:
        return self.exit.leader_cpu if self.exit else keeper.cpu_seconds(self._pid)

    def process_count(self) -> int:
        return len(self._family())

    def busy(self) -> bool:
        return any(_busy(thread) for pid in self._family() for thread in keeper.threads(pid))

    def leader_busy(self) -> bool:
        return self.exit is None and _busy(f"{self._pid}/task/{self._pid}")

    def reading(self) -> bool:
        return self._blocked_in(b"pipe_read")

    def sleeping(self) -> bool:
        return self._blocked_in(b"nanosleep")

    def _blocked_in(self, call: bytes) -> bool:
        return any(keeper.read_proc(f"{pid}/wchan").endswith(call) for pid in self._family())

    def stop(self) -> Exit:
        if self.exit is None:
            with suppress(OSError):
                keeper.send(self._keeper.channel, None)
            return self._collect()
        return self.exit

    def _collect(self) -> Exit:
        self.exit = Exit(-signal.SIGKILL, time.monotonic(), 0.0, 0.0, 0)
        try:
            self.exit = Exit(*keeper.receive(self._keeper.channel)[0])
        except BaseException as error:
            with suppress(OSError):
                os.killpg(self._pid, signal.SIGKILL)
            self._keeper.dismiss()
            if not isinstance(error, EOFError | ConnectionError):  # Those: the keeper was killed.
                raise
        else:
            _idle_keepers.append(self._keeper)
        finally:
            for _ in range(MIB // PIPE_CHUNK + 1):  # As much as the largest pipe holds.
                for stream in _readable(self._streams):
                    self._read(stream)
            self._close_pipes()
        return self.exit

    def _read(self, stream: int) -> None:
        data = os.read(stream, PIPE_CHUNK)
        if not data:
            self._streams.remove(stream)
            os.close(stream)
        elif stream == self._stdout:
            self.output += data
        else:
            self._captures[stream].add(data)

    def _close_pipes(self) -> None:
        while self._streams:
            os.close(self._streams.pop())
        if self._stdin is not None:
            os.close(self._stdin)
            self._stdin = None


def pump(processes: Iterable[LinuxProcess], seconds: float) -> None:
    poll, running = select.poll(), [process for process in processes if process.exit is None]
    for process in running:
        poll.register(process._channel, select.POLLIN)
        for stream in process._streams:
            poll.register(stream, select.POLLIN)
        if process._unsent and process._stdin is not None:
            poll.register(process._stdin, select.POLLOUT)
    if not (ready := {descriptor for descriptor, _ in poll.poll(max(0.0, seconds * 1000))}):
        return
    for process in running:
        for stream in ready.intersection(process._streams):
            process._read(stream)
        if process._stdin in ready:
            process.send(b"")
        if process._channel in ready:
            process._collect()


def _stat(folder: str) -> list[bytes]:
    """Return the fields of a /proc stat file from the state on, past the name and its spaces."""
    return keeper.read_proc(f"{folder}/stat").rpartition(b")")[2].split(maxsplit=15)


def _busy(thread: str) -> bool:
    return _stat(thread)[:1] in ([b"R"], [b"D"])
