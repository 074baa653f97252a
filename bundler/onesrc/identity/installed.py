"""An interpreter and the installed packages that a program imports, as parts of an identity."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from onesrc.identity.fingerprint import Reader, file_stamp
from onesrc.judge.isolation import package_files
from onesrc.workspace.interpreters import Interpreter

# A larger package is watched by its folder, which an upgrade replaces.
_MOST_WATCHED_FILES = 100
_METADATA_SUFFIXES = ".dist-info", ".egg-info"


def add_interpreter(reader: Reader, interpreter: Interpreter, imported: Iterable[str]) -> None:
    """`imported` are top-level names. Whatever those packages require is added too."""
    reader.watch(interpreter.path)
    reader.add_installed(interpreter.build, version=interpreter.python)
    # What onesrc's own code decides is covered by the judge's revision.
    names = frozenset(imported) - sys.stdlib_module_names - {"onesrc"}
    for path in sorted(set(package_files(names, interpreter))):
        if path.suffix in _METADATA_SUFFIXES:
            reader.add_installed(path.name, version=path.stem)
            continue
        files = _files_under(path) if path.is_dir() else [path]
        for watched in files if len(files) <= _MOST_WATCHED_FILES else [path]:
            reader.watch(watched)
        # Sizes and times stand in for the contents, of which torch has gigabytes.
        reader.add_installed([(file.name, (file_stamp(file) or ())[1:3]) for file in files])


def add_every_distribution(reader: Reader, interpreter: Interpreter) -> None:
    """For a program whose imports cannot be seen."""
    for folder in interpreter.import_path:
        names = os.listdir(folder) if os.path.isdir(folder) else []
        reader.add_installed(sorted(name for name in names if name.endswith(_METADATA_SUFFIXES)))


def _files_under(top: Path) -> list[Path]:
    files: list[Path] = []
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        files += (Path(folder, name) for name in sorted(names))
    return files
