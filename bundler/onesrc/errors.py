"""Failures that the command line reports as a message and an exit status, never a traceback."""


class OnesrcError(Exception):
    """A refused build or a failed run. The message names the cause and, where known, the fix."""

    exit_status = 1


class InputError(OnesrcError):
    """Bad usage, or a file that cannot be read."""

    exit_status = 2


def newer_format(origin: object, found: int, known: int) -> InputError:
    """The refusal of a stored file that a later release wrote."""
    return InputError(
        f"{origin} has format version {found}, and this onesrc reads version {known}; "
        "upgrade onesrc"
    )
