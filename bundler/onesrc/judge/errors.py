"""The failure that is no player's."""

from onesrc.errors import OnesrcError


class JudgeError(OnesrcError):
    """The referee, or a tool that stands in for one, failed. No player is to blame."""
