"""`onesrc trace`."""

import sys
from pathlib import Path

import click

from onesrc.cli.shared import note
from onesrc.errors import InputError, OnesrcError
from onesrc.workspace import optional_workspace
from onesrc.workspace.loose import is_loose_folder
from onesrc.workspace.text import shown, terminal_safe

MAX_TRACEBACK_BYTES = 16 << 20


@click.command()
@click.option(
    "--bundle",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The file that crashed; the latest build if not given.",
)
def command(bundle: Path | None) -> None:
    """Map a traceback on standard input back to the sources. A cut one will do.

    \b
    Example:
      onesrc trace < crash.txt
      onesrc trace --bundle old_submission.py < crash.txt
    """
    from onesrc.bundle.dist import map_folder
    from onesrc.bundle.maps.sourcemap import latest_digest, load_map, read_header
    from onesrc.bundle.maps.trace import decode_frames
    from onesrc.workspace.files import read_text

    workspace = optional_workspace()
    folders = [map_folder(None if is_loose_folder(workspace, Path.cwd()) else workspace)]
    if bundle:
        header = read_header(read_text(bundle))
        if header is None:
            raise InputError(f"{bundle} lacks the first line that onesrc writes, so it has no map")
        digest: str | None = header[1]
        folders += map_folder(optional_workspace(bundle.parent)), map_folder(None)
    elif (digest := latest_digest(folders[0])) is None:
        raise InputError("nothing has been bundled here yet; run `onesrc bundle`, or give --bundle")
    source_map = next(filter(None, (load_map(folder, digest or "") for folder in folders)), None)
    if source_map is None:
        raise InputError(
            f"{shown(folders[0])} has no map for build {digest}; bundle the same sources again"
        )
    if sys.stdin.isatty():
        note("Paste the traceback, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    decoded, frames = decode_frames(_pasted_text(), source_map)
    click.echo(terminal_safe(decoded).rstrip("\n"))
    if not frames:
        name = source_map.settings["name"]
        raise OnesrcError(
            f"no frame here is from build {digest} of {name}; name the right file with --bundle"
        )


def _pasted_text() -> str:
    from onesrc.workspace.encoding import decode_text

    data = sys.stdin.buffer.read(MAX_TRACEBACK_BYTES + 1)
    if len(data) > MAX_TRACEBACK_BYTES:
        raise InputError(
            f"the traceback is larger than the limit of {MAX_TRACEBACK_BYTES >> 20} MiB"
        )
    return decode_text(data, "standard input", "replace")  # A cut may fall inside a character.
