"""The system interface on Linux."""

import os
import resource
import shlex
import signal
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from onesrc.judge.system import linux_cores, linux_process
from onesrc.judge.system.interface import MIB, Cpus, Launch, Process, SideStream, System
from onesrc.judge.system.linux_process import LinuxProcess
from onesrc.judge.system.output import Capture


class Linux(System):
    def __init__(self) -> None:
        self._resumed = 0.0
        self._listens = False

    def prepare(self) -> None:
        linux_process.prepare_keeper()

    def start(
        self,
        launch: Launch,
        *,
        memory_mb: float,
        stack_mb: int,
        stderr: Capture,
        stdin: IO[bytes] | None = None,
        side: SideStream | None = None,
    ) -> Process:
        if not self._listens and threading.current_thread() is threading.main_thread():
            self._listens = True
            if signal.getsignal(signal.SIGCONT) == signal.SIG_DFL:
                signal.signal(signal.SIGCONT, self._note_resuming)
        return LinuxProcess(launch, memory_mb, self._stack_mb(stack_mb), stderr, stdin, side)

    def _note_resuming(self, *_: object) -> None:
        self._resumed = time.monotonic()

    def last_resumed(self) -> float:
        return self._resumed

    def most_stack_mb(self) -> int:
        # Each new thread reserves as much as the main one may use, so several must fit.
        most = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
        if (addresses := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            most = min(most, addresses // 16)
        if (hard := resource.getrlimit(resource.RLIMIT_STACK)[1]) != resource.RLIM_INFINITY:
            most = min(most, hard)
        return max(1, most // MIB)

    def _stack_mb(self, wanted: int) -> int:
        return min(wanted, self.most_stack_mb())

    def pump(self, processes: Sequence[Process], seconds: float) -> None:
        linux_process.pump(cast("Sequence[LinuxProcess]", processes), seconds)

    def shell_command(self, line: str) -> tuple[str, ...]:
        return "sh", "-c", line

    def with_stack(self, argv: Sequence[str], stack_mb: int) -> tuple[str, ...]:
        return "sh", "-c", f'{self._ulimit(stack_mb)}; exec "$@"', "sh", *argv

    def _ulimit(self, stack_mb: int) -> str:
        return f"ulimit -S -s {self._stack_mb(stack_mb) * 1024}"

    def launcher(
        self, launch: Launch, stem: Path, stack_mb: int, side: SideStream | None = None
    ) -> tuple[str, ...]:
        own = launch.environment
        lines = []
        if side:
            lines.append(f"exec 2>{shlex.quote(str(side.path))}")
            lines.append(f"echo $$ >>{shlex.quote(str(side.pid_path))}")
        # A tool inherits our variables, with a few added. Only the differences are written down.
        for name in sorted({*os.environ, *own, "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}):
            differs = name.startswith("PYTHON") or own.get(name) != os.environ.get(name)
            if differs and name.isidentifier() and name.isascii():
                value = own.get(name)
                lines.append(
                    f"unset {name}" if value is None else f"export {name}={shlex.quote(value)}"
                )
        lines.append(self._ulimit(stack_mb))
        lines.append(f"cd {shlex.quote(launch.folder)} && exec {shlex.join(launch.argv)}\n")
        script = stem.with_suffix(".sh")
        script.write_bytes(os.fsencode("\n".join(lines)))
        return "sh", str(script)

    def python_in(self, environment: Path) -> Path:
        return environment / "bin" / "python"

    def link(self, path: Path, target: Path) -> None:
        path.symlink_to(target)

    def usable_cores(self) -> int:
        return linux_cores.usable_cores()

    def allowed_cores(self) -> list[Cpus]:
        return linux_cores.allowed_cores()

    def keep_to(self, cpus: Cpus) -> None:
        with suppress(OSError):  # A sandbox may forbid it, which costs only a little speed.
            os.sched_setaffinity(0, cpus)

    def leave_signals_to_main_thread(self) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())

    def terminate_self(self) -> None:
        main_thread = threading.main_thread().ident
        assert main_thread is not None
        signal.pthread_kill(main_thread, signal.SIGTERM)
