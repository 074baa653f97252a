"""What the Competitive Companion browser extension sends."""

import json
import re
from dataclasses import dataclass

import msgspec

from onesrc.errors import InputError

MAX_SAMPLES = 1000


@dataclass(frozen=True)
class PostedProblem:
    title: str
    group: str  # The site and the contest, in words.
    url: str
    interactive: bool
    uses_files: bool  # It reads or writes a named file, not the standard streams.
    time_ms: int
    memory_mb: int | None  # None where the page gives no limit.
    samples: tuple[tuple[str, str], ...]
    batch: str  # A whole contest arrives as `batch_size` problems with one `batch`.
    batch_size: int


class _Sample(msgspec.Struct):
    input: str | None = None
    output: str | None = None


class _Stream(msgspec.Struct):
    type: str | None = None


class _Batch(msgspec.Struct):
    id: str | None = None
    size: int | float | None = None


class _Page(msgspec.Struct, rename="camel"):
    """What we use of the extension's JSON. It may leave out, or send null for, all but the name."""

    name: str
    group: str | None = None
    url: str | None = None
    interactive: bool | None = None
    time_limit: int | float | None = None
    memory_limit: int | float | None = None
    tests: list[_Sample] | None = None
    input: _Stream | None = None
    output: _Stream | None = None
    batch: _Batch | None = None


def parse_problem(body: bytes) -> PostedProblem:
    try:
        sent = json.loads(body)  # msgspec's own parser would refuse a title with half an emoji.
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from error
    try:
        page = msgspec.convert(sent, _Page)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"the request is not a problem: {error}") from error
    tests, batch = page.tests or [], page.batch or _Batch()
    if len(tests) > MAX_SAMPLES:
        raise InputError(f"the problem has more than {MAX_SAMPLES} samples")
    streams = [stream.type for stream in (page.input, page.output) if stream]
    return PostedProblem(
        title=page.name[:200],
        group=(page.group or "")[:200],
        url=re.sub(r"[^!-~]", "", (page.url or "")[:1000]),
        interactive=bool(page.interactive),
        uses_files=any(kind in ("file", "regex") for kind in streams),
        time_ms=_limit(page.time_limit) or 2000,
        memory_mb=_limit(page.memory_limit),
        samples=tuple((_lines(test.input), _lines(test.output)) for test in tests),
        batch=batch.id or "",
        batch_size=_limit(batch.size) or 1,
    )


def _limit(value: float | None) -> int | None:
    """Pages that give no limit send 0."""
    return round(value) if value and 1 <= value <= 10**9 else None


def _lines(sample: str | None) -> str:
    text = (sample or "").replace("\r\n", "\n")
    return text if text.endswith("\n") or not text else text + "\n"
