"""One running program: its pipes, what it has used, and its end."""

import atexit
import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from onesrc.errors import InputError, OnesrcError
from onesrc.judge.system import keeper

MIB = 1 << 20
PIPE_CHUNK = 1 << 16


class JudgeError(OnesrcError):
    """The referee, or a tool that stands in for one, failed. No player is to blame."""


@dataclass(frozen=True)
class Launch:
    """Everything needed to start a program."""

    argv: tuple[str, ...]
    folder: str
    environment: Mapping[str, str]


class Exit(NamedTuple):
    """How a program ended. Times are in seconds and cover its descendants too."""

    code: int | None  # Minus the signal's number if one ended it; None if the judge did.
    ended: float  # On `time.monotonic`.
    cpu: float
    leader_cpu: float  # The part of `cpu` that the first process used itself.
    memory: int  # Peak resident bytes.

    def __str__(self) -> str:
        if self.code is None:
            return "was stopped"
        if self.code >= 0:
            return f"exited with status {self.code}"
        return f"was killed by signal {-self.code} ({signal.strsignal(-self.code)})"


class Capture:
    """The start and the end of a stream, `cap` bytes in all: a traceback comes last."""

    def __init__(self, cap: int) -> None:
        self._half = cap // 2
        self._kept = bytearray()
        self._dropped = 0

    def add(self, data: bytes) -> None:
        self._kept += data
        if (excess := len(self._kept) - 2 * self._half) > 0:
            del self._kept[self._half : self._half + excess]
            self._dropped += excess

    @property
    def overflowed(self) -> bool:
        return self._dropped > 0

    def take(self) -> str:
        """Return the text so far, and start again."""
        if self._dropped:
            self._kept[self._half : self._half] = b"\n[%d bytes left out]\n" % self._dropped
        text = decode(self._kept)
        self._kept, self._dropped = bytearray(), 0
        return text


def require_posix() -> None:
    if os.name != "posix":
        raise OnesrcError("judging needs a POSIX system; on Windows, run onesrc under WSL")


def decode(data: bytes | bytearray) -> str:
    """Return a program's bytes as text; those that are not UTF-8 show as `\\xff`."""
    return data.decode("utf-8", "backslashreplace")


def readable(descriptors: Iterable[int], seconds: float, writable: Iterable[int] = ()) -> set[int]:
    """Wait for any of the descriptors. Unlike `select`, `poll` takes numbers beyond 1023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    for descriptor in writable:
        poll.register(descriptor, select.POLLOUT)
    return {descriptor for descriptor, _ in poll.poll(max(0.0, seconds * 1000))}


class _Keeper:
    """The judge's end of a `keeper`. Idle ones are reused: starting one costs ten forks' time."""

    def __init__(self) -> None:
        require_posix()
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


@atexit.register
def dismiss_keepers() -> None:
    while _idle_keepers:
        _idle_keepers.pop().dismiss()


def _forget_keepers() -> None:
    while _idle_keepers:
        inherited = _idle_keepers.pop()
        inherited.channel.close()
        inherited.process.returncode = 0  # It is the parent's to wait for.


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_keepers)


class Process:
    """A program and all that it starts. Leaving the `with` block ends every one of them.

    No method waits on the program but `pump`, and that only as long as it is told to.
    """

    def __init__(
        self, launch: Launch, *, memory_mb: float, stderr_cap: int, stdin: int | None = None
    ) -> None:
        """Start it. It reads the descriptor `stdin` if there is one, and else what is sent."""
        self.output = bytearray()  # Read from its stdout; the caller takes what it has dealt with.
        self.stderr = Capture(stderr_cap)
        self.exit: Exit | None = None
        self._unsent = bytearray()
        self._end_of_input = False
        self._keeper = _Keeper.hire()
        self._channel = self._keeper.channel.fileno()
        self._stdin: int | None = None
        if stdin is None:
            their_stdin, self._stdin = os.pipe()
            os.set_blocking(self._stdin, False)
        else:
            their_stdin = os.dup(stdin)
        (self._stdout, their_stdout), (self._stderr, their_stderr) = os.pipe(), os.pipe()
        self._streams = [self._stdout, self._stderr]  # Those that are still open.
        theirs = (their_stdin, their_stdout, their_stderr)
        job = (list(launch.argv), launch.folder, dict(launch.environment), int(memory_mb * MIB))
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
        self.pid, self.started, errno = started
        if errno:
            self.stop()
            raise InputError(f"cannot run {launch.argv[0]!r}: {os.strerror(errno)}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def piped(self) -> bool:
        """Whether more input may yet come."""
        return self._stdin is not None

    def send(self, data: bytes | bytearray) -> None:
        """Queue input. What it can no longer read is dropped."""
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
        """Close its stdin once all that is queued has gone."""
        self._end_of_input = True
        self.send(b"")

    def signal(self, number: int) -> None:
        if self.exit is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, number)

    def family(self) -> list[int]:
        """Return its living processes."""
        if self.exit is not None:
            return []
        return keeper.descendants(self._keeper.process.pid) or [self.pid]

    def cpu(self) -> float:
        """Return the CPU time so far, with that of children that have been waited for."""
        if self.exit is not None:
            return self.exit.cpu
        total = 0.0
        for pid in self.family():
            children_ticks = sum(map(int, _stat(str(pid))[13:15]))
            total += keeper.cpu_seconds(pid) + children_ticks / os.sysconf("SC_CLK_TCK")
        return total

    def busy(self) -> bool:
        """Say whether any thread is running, or waiting only for a core or a disk."""
        return any(_busy(thread) for pid in self.family() for thread in keeper.threads(pid))

    def leader_busy(self) -> bool:
        """Say the same of its main thread alone, at a fraction of the cost."""
        return self.exit is None and _busy(f"{self.pid}/task/{self.pid}")

    def reading(self) -> bool:
        """Say whether it is blocked on an empty pipe, as far as the system tells."""
        return self._blocked_in(b"pipe_read")

    def sleeping(self) -> bool:
        """Say whether it is blocked on a timer, as far as the system tells."""
        return self._blocked_in(b"nanosleep")

    def _blocked_in(self, call: bytes) -> bool:
        return any(keeper.read_proc(f"{pid}/wchan").endswith(call) for pid in self.family())

    def stop(self) -> Exit:
        """End it if it is still running, and collect what is left in its pipes."""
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
                os.killpg(self.pid, signal.SIGKILL)
            self._keeper.dismiss()
            if not isinstance(error, EOFError | ConnectionError):  # Those: the keeper was killed.
                raise
        else:
            _idle_keepers.append(self._keeper)
        finally:
            for _ in range(MIB // PIPE_CHUNK + 1):  # As much as the largest pipe holds.
                for stream in readable(self._streams, 0):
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
            self.stderr.add(data)

    def _close_pipes(self) -> None:
        while self._streams:
            os.close(self._streams.pop())
        if self._stdin is not None:
            os.close(self._stdin)
            self._stdin = None


def pump(processes: Iterable[Process], seconds: float) -> None:
    """Wait at most `seconds` for anything to happen, then move what data can be moved."""
    running = [process for process in processes if process.exit is None]
    ready = readable(
        [stream for process in running for stream in (*process._streams, process._channel)],
        seconds,
        [process._stdin for process in running if process._unsent and process._stdin is not None],
    )
    for process in running:
        for stream in ready.intersection(process._streams):
            process._read(stream)
        if process._stdin in ready:
            process.send(b"")
        if process._channel in ready:
            process._collect()


def _stat(folder: str) -> list[bytes]:
    """Return the fields of a /proc stat file from the state on, past the name and its spaces."""
    return keeper.read_proc(f"{folder}/stat").rpartition(b")")[2].split()


def _busy(thread: str) -> bool:
    return _stat(thread)[:1] in ([b"R"], [b"D"])
