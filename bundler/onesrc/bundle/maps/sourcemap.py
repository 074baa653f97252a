"""Source maps: from places in a bundle back to the sources. docs/bundling.md has the format."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from onesrc.errors import InputError
from onesrc.workspace.files import read_text, write_atomically

FORMAT = 2  # A map in which no call was inlined is still written as format 1.
PACKED_FILE = "<packed>"  # What tracebacks call the code that a packed bundle unpacks.
_HEADER = re.compile(r"# onesrc (.*) ([0-9a-f]{10})\s*")
_LATEST = "latest"


class Caller(NamedTuple):
    """A call that the sources make, and that the bundle has inlined."""

    file: int
    source_line: int
    function: str


class Span(NamedTuple):
    """A stretch of the bundle, in lines from 1 and UTF-8 bytes from 0, and where it came from."""

    line: int
    column: int
    end_line: int
    end_column: int
    file: int  # An index into `files`; -1 for code that the bundler added.
    source_line: int
    function: str  # The function around it, as its author named it.
    bundled_function: str  # The same, as a traceback names it.
    callers: tuple[Caller, ...] = ()  # Outermost first.


@dataclass(frozen=True)
class MappedFile:
    path: str
    module: str
    text: str  # As it was at the build, so that an old map survives edits.


@dataclass(frozen=True)
class SourceMap:
    digest: str
    settings: dict[str, Any]  # What the build was asked for.
    files: list[MappedFile]
    code: str  # What the spans refer to: the bundle, or what a packed one unpacks to.
    spans: list[Span]  # Outer ones before those inside them.
    renamed: dict[str, str]  # Globals, by their names in the bundle.
    checksum: str  # Of the bundle as written.

    def save(self, folder: Path) -> None:
        version = FORMAT if any(span.callers for span in self.spans) else 1
        fields = {"version": version, **vars(self), "files": list(map(asdict, self.files))}
        fields["spans"] = [span if span.callers else span[:-1] for span in self.spans]
        write_atomically(map_path(folder, self.digest), json.dumps(fields, separators=(",", ":")))


def map_path(folder: Path, digest: str) -> Path:
    return folder / f"{digest}.json"


def header(name: str, digest: str) -> str:
    return f"# onesrc {header_word(name)} {digest}"


def header_word(name: str) -> str:
    # Python would take "coding:" in a first line for the name of an encoding.
    return re.sub(r"[^\w.-]+", "-", name)


def read_header(text: str) -> tuple[str, str] | None:
    """The name and the digest in a bundle's first line."""
    found = _HEADER.fullmatch(text.lstrip().partition("\n")[0])
    return (found[1], found[2]) if found else None


def load_map(folder: Path, digest: str) -> SourceMap | None:
    path = map_path(folder, digest)
    if not path.is_file():
        return None
    try:
        fields = json.loads(read_text(path))
        if (version := fields.pop("version")) > FORMAT:
            raise InputError(
                f"{path} has format {version}, from a newer onesrc; upgrade to read it"
            )
        fields["files"] = [MappedFile(**file) for file in fields["files"]]
        fields["spans"] = [_read_span(Span(*span)) for span in fields["spans"]]
        return SourceMap(**fields)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(f"{path} is damaged; delete it and bundle again") from error


def _read_span(span: Span) -> Span:
    return span._replace(callers=tuple(Caller(*caller) for caller in span.callers))


def mark_latest(folder: Path, digest: str) -> None:
    write_atomically(folder / _LATEST, digest + "\n")


def latest_digest(folder: Path) -> str | None:
    return read_text(folder / _LATEST).strip() if (folder / _LATEST).is_file() else None
