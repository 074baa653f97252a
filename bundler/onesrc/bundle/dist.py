"""Build a workspace's contests into dist/, and keep those bundles fresh."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from onesrc.bundle.base.options import Options
from onesrc.bundle.maps.digest import build_digest, checksum, mapped_files
from onesrc.bundle.maps.sourcemap import load_map, mark_latest, read_header
from onesrc.errors import InputError, OnesrcError
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.files import read_text, user_cache_folder, write_atomically
from onesrc.workspace.text import did_you_mean

if TYPE_CHECKING:
    from onesrc.bundle.build import Bundle

MAIN = "main"
SUBMISSION = "submission.py"


def map_folder(workspace: Workspace | None) -> Path:
    return (workspace.state_folder if workspace else user_cache_folder()) / "maps"


def contest_options(workspace: Workspace, contest: Contest, player: str = MAIN) -> Options:
    if player != MAIN and player not in contest.baselines:
        hint = did_you_mean(player, [MAIN, *contest.baselines])
        raise InputError(f"{contest.name} has no baseline {player!r}{hint}")
    name = contest.name if player == MAIN else f"{contest.name}.{player}"
    entry = contest.entry if player == MAIN else contest.baselines[player]
    return Options(name, entry, contest.target, contest.level, workspace.roots, workspace=workspace)


def bundle_path(workspace: Workspace, contest: Contest, player: str = MAIN) -> Path:
    if player == MAIN:
        return workspace.dist_folder / contest.name / SUBMISSION
    return workspace.state_folder / "bundles" / contest.name / player / SUBMISSION


def upload_path(workspace: Workspace) -> Path:
    """The copy of the contest that was bundled last."""
    return workspace.dist_folder / SUBMISSION


def write_bundle(bundle: "Bundle", path: Path, is_latest: bool = True) -> None:
    """Check the size, then write the bundle and its map. `trace` defaults to the latest."""
    from onesrc.bundle.verify import check_size

    check_size(bundle.options, bundle.text)
    if any(
        os.path.realpath(file.path) == os.path.realpath(path) for file in bundle.source_map.files
    ):
        raise InputError(f"{path} is one of the sources; write the bundle somewhere else")
    write_atomically(path, bundle.text)
    folder = map_folder(bundle.options.workspace)
    try:
        bundle.source_map.save(folder)
        if is_latest:
            mark_latest(folder, bundle.source_map.digest)
    except OnesrcError:
        if bundle.options.workspace:  # A lone file builds even where there is no cache to write.
            raise


def ensure_bundle(workspace: Workspace, contest: Contest, player: str = MAIN) -> Path:
    """The player's bundle, rebuilt first if its sources or its contest's settings have changed."""
    path, options = (
        bundle_path(workspace, contest, player),
        contest_options(workspace, contest, player),
    )
    if not _is_fresh(path, options, contest):
        from onesrc.bundle.build import build

        bundle = build(options, lint="stop" if workspace.lints else "skip")
        write_bundle(bundle, path, is_latest=player == MAIN)
        upload = upload_path(workspace)
        ours = (
            upload.is_file()
            and (found := read_header(read_text(upload)))
            and found[0] == options.name
        )
        if ours:
            write_atomically(upload, bundle.text)
    return path


def bundle_text(
    workspace: Workspace, contest: Contest, parameters: Mapping[str, int | float] | None = None
) -> str:
    """The solution with other values for its tunables. Only its source map is written."""
    from onesrc.bundle.build import build

    bundle = build(replace(contest_options(workspace, contest), parameters=parameters or {}))
    bundle.source_map.save(map_folder(workspace))
    return bundle.text


def _is_fresh(path: Path, options: Options, contest: Contest) -> bool:
    """Rereads the files that the bundle's map lists, which is far quicker than a build."""
    from onesrc.bundle.load.source import read_source_bytes
    from onesrc.workspace.encoding import decode_source

    try:
        text = read_text(path)
        _, digest = read_header(text) or ("", "")
        known = load_map(map_folder(options.workspace), digest)
        if (
            not known
            or known.checksum != checksum(text)
            or known.files[0].path != str(options.entry)
        ):
            return False
        files = [
            replace(file, text=decode_source(read_source_bytes(Path(file.path)), file.path))
            for file in known.files
        ]
    except OnesrcError:
        return False
    # A level or --debug given on the command line applies until the sources or the contest change.
    if path.stat().st_mtime > (contest.folder / CONTEST_FILE).stat().st_mtime:
        options = replace(options, level=known.settings["level"], debug=known.settings["debug"])
    return build_digest(options, files) == digest


def matches_sources(path: Path, options: Options) -> bool:
    """Whether the hash in a bundle's first line is what a build would write now. Needs no map."""
    from onesrc.bundle.base.limits import with_deep_stack
    from onesrc.bundle.build import analyse

    files = with_deep_stack(lambda: mapped_files(analyse(options).program))
    found = path.is_file() and read_header(read_text(path))
    return bool(found and found[1] == build_digest(options, files))
