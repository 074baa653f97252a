"""The hash in a bundle's first line."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from onesrc import __version__
from onesrc.bundle.base.options import Options
from onesrc.bundle.maps.sourcemap import MappedFile


def settings_of(options: Options) -> dict[str, Any]:
    return {
        "name": options.name,
        "target": options.target.name,
        "level": options.level,
        "debug": options.debug,
        "parameters": dict(sorted(options.parameters.items())),
    }


def build_digest(options: Options, files: Iterable[MappedFile]) -> str:
    """Of the sources, the settings and our version; not of paths, line ends or our Python."""
    target = options.target
    profile = [target.version, sorted(target.packages), sorted(target.missing_modules)]
    sources = sorted((file.module, file.text) for file in files)
    return checksum(json.dumps([__version__, settings_of(options), profile, sources]))[:10]


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
