"""Recognise a player among the results of release 0.1.0, which hashed a bundle's exact text."""

from contextlib import suppress
from pathlib import Path

from onesrc.bundle.maps.sourcemap import SourceMap, load_map, read_header
from onesrc.errors import InputError
from onesrc.judge.player import Player, hash_parts


def earlier_builds(player: Player, map_folder: Path) -> set[str]:
    """The `Player.digest` of each bundle that was built from the same sources and settings."""
    header = player.submission and read_header(player.submission.source)
    now = header and load_map(map_folder, header[1])
    digests = set()
    for path in map_folder.glob("*.json") if now else ():
        with suppress(InputError):
            old = load_map(map_folder, path.stem)
            if now and old and _recipe(old) == _recipe(now):
                digests.add(hash_parts([old.code.encode()]))
    return digests


def _recipe(source_map: SourceMap) -> object:
    return source_map.settings, {(file.module, file.text) for file in source_map.files}
