"""The system interface on Linux."""

import os
import shlex
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from onesrc.judge.system import linux_cores, linux_process
from onesrc.judge.system.interface import Cpus, Launch, Process, System
from onesrc.judge.system.linux_process import LinuxProcess


class Linux(System):
    def start(
        self, launch: Launch, *, memory_mb: float, stderr_cap: int, stdin: IO[bytes] | None = None
    ) -> Process:
        return LinuxProcess(launch, memory_mb, stderr_cap, stdin)

    def pump(self, processes: Sequence[Process], seconds: float) -> None:
        linux_process.pump(cast("Sequence[LinuxProcess]", processes), seconds)

    def shell_command(self, line: str) -> tuple[str, ...]:
        return "sh", "-c", line

    def launcher(self, launch: Launch, stem: Path) -> tuple[str, ...]:
        script = stem.with_suffix(".sh")
        script.write_bytes(
            os.fsencode(f"cd {shlex.quote(launch.folder)} && exec {shlex.join(launch.argv)}\n")
        )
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

    def terminate_self(self) -> None:
        main_thread = threading.main_thread().ident
        assert main_thread is not None
        signal.pthread_kill(main_thread, signal.SIGTERM)
