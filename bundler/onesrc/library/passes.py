"""Passes, each stored under a hash of all that went into it. Failures are always judged again."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from onesrc.errors import OnesrcError
from onesrc.identity import of_judge, of_player
from onesrc.judge import Judge, Limits, Player
from onesrc.judge.player import hash_parts
from onesrc.library.clone import GeneratedProblem, state_folder
from onesrc.workspace.files import write_atomically


class Usage(NamedTuple):
    """The cases that were judged, and the most that any of them took."""

    cases: int = 0
    ms: float = 0.0
    memory_mb: float = 0.0


class StoredPass:
    """Where the pass of one bundle on one problem belongs. Make it before judging."""

    def __init__(
        self, player: Player, judge: Judge, problem: GeneratedProblem, limits: Limits
    ) -> None:
        self._identities = of_player(player), of_judge(judge)
        self._problem = problem
        parts = [*(each.digest for each in self._identities), problem.tests_hash, repr(limits)]
        self._file: Path = state_folder() / "passes" / f"{hash_parts(map(str.encode, parts))}.json"

    def load(self) -> Usage | None:
        with suppress(OSError, ValueError):
            match json.loads(self._file.read_bytes()):
                case [int(cases), int(ms) | float(ms), int(memory) | float(memory)]:
                    return Usage(cases, ms, memory)
        return None

    def save(self, usage: Usage) -> None:
        """Unless a file changed while it was judged: then it is unknown which version passed."""
        if not (self._problem.has_changed() or any(each.changed() for each in self._identities)):
            with suppress(OnesrcError):  # Without a cache, the next run is only slower.
                write_atomically(self._file, json.dumps(usage))

    def forget(self) -> None:
        """After a failure, which a random or barely fast enough solution can have after a pass."""
        with suppress(OSError):
            self._file.unlink()
