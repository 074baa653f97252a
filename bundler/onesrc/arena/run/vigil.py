"""Notice an edit during a run, so that no result is stored under the hash of other code."""

from collections.abc import Callable

from onesrc.errors import OnesrcError
from onesrc.identity import Identity, Portable
from onesrc.workspace.text import shown


class Watched:
    """A player, a judge or an input, whose identity must stay what it was at first."""

    def __init__(self, identify: Callable[[], Identity | None]) -> None:
        self._identify = identify
        self.identity = identify()
        self._saves = 0
        self.last_saved = ""

    @property
    def digest(self) -> str:
        return self.identity.digest if self.identity else ""

    @property
    def portable(self) -> Portable:
        return self.identity.portable if self.identity else Portable("", ())

    def saves(self) -> int:
        """How often its files were seen saved with the same contents. Other contents are an error.

        They may have been different for a moment, so a game during which this rose proves nothing.
        """
        if self.identity and (path := self.identity.changed()):
            self.last_saved, now = shown(path), self._identify()
            if now is None or now.digest != self.identity.digest:
                raise self.refusal()
            self.identity = now
            self._saves += 1
        return self._saves

    def refusal(self) -> OnesrcError:
        return OnesrcError(
            f"{self.last_saved} changed during the run, so the run has stopped. The results from "
            "before the change are kept. (If the command itself writes this file, give it a name "
            "that ends in .log.)"
        )
