"""Make the tracebacks in a record point at the sources, where the bundle's map is still here."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from onesrc.bundle.dist import SUBMISSION, map_folder
from onesrc.bundle.maps.digest import checksum
from onesrc.bundle.maps.sourcemap import SourceMap, load_map, read_header
from onesrc.bundle.maps.trace import decode_frames
from onesrc.errors import InputError
from onesrc.judge import Record
from onesrc.judge.player import hash_parts
from onesrc.workspace import Workspace
from onesrc.workspace.files import read_text

_FRAME = 'File "'


def with_decoded_tracebacks(record: Record, workspace: Workspace | None) -> Record:
    maps = {
        seat: _map_of(result.digest, workspace)
        for seat, result in enumerate(record.results)
        if result.digest and _FRAME in record.stderr(seat)
    }
    turns = (
        replace(turn, stderr=decode_frames(turn.stderr, source_map)[0])
        if (source_map := maps.get(turn.seat)) and _FRAME in turn.stderr
        else turn
        for turn in record.turns
    )
    return replace(record, turns=tuple(turns))


def _map_of(digest: str, workspace: Workspace | None) -> SourceMap | None:
    """Only the map of exactly that bundle will do: any other would name the wrong lines."""
    folder = map_folder(workspace)
    kept = _kept_bundles(workspace, folder) if workspace else ()
    for text, source_map in chain(kept, _mapped_bundles(folder)):
        if hash_parts([text.encode(errors="replace")]) == digest:
            return source_map
    return None


def _kept_bundles(workspace: Workspace, folder: Path) -> Iterator[tuple[str, SourceMap]]:
    """A packed bundle's text is not in its map, so it can only be found among these."""
    current = workspace.dist_folder.glob(f"*/{SUBMISSION}")
    for path in chain(current, workspace.state_folder.glob(f"*/*/*/{SUBMISSION}")):
        with suppress(InputError):
            header = read_header(text := read_text(path))
            source_map = load_map(folder, header[1]) if header else None
            if source_map and source_map.checksum == checksum(text):
                yield text, source_map


def _mapped_bundles(folder: Path) -> Iterator[tuple[str, SourceMap]]:
    for path in sorted(folder.glob("*.json"), key=lambda path: -path.stat().st_mtime):
        with suppress(InputError):
            if source_map := load_map(folder, path.stem):
                yield source_map.code, source_map
