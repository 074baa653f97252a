"""Turn a problem sent by the Competitive Companion browser extension into a contest."""

import itertools
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from onesrc.errors import InputError
from onesrc.scaffold.create import BLANK_MAIN, INTERACTOR_HINT, MAIN, create_contest, toml_lines
from onesrc.scaffold.names import name_from
from onesrc.workspace import Contest, optional_workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.files import read_text, write_atomically

MAX_SAMPLES = 1000

# A page's address gives a shorter name than its title, and one that is unique across contests.
_SITES = (
    (r"atcoder\.jp/contests/[^/]+/tasks/([\w-]+)", "", "atcoder"),
    (r"codeforces\.com/(?:contest|gym)/(\d+)/problem/(\w+)", "cf", "codeforces"),
    (r"codeforces\.com/problemset/problem/(\d+)/(\w+)", "cf", "codeforces"),
    (r"atcoder\.jp/", "", "atcoder"),
    (r"codeforces\.com/", "", "codeforces"),
)


@dataclass(frozen=True)
class PostedProblem:
    title: str
    url: str
    interactive: bool
    uses_files: bool  # It reads or writes a named file, not the standard streams.
    time_ms: int
    memory_mb: int
    samples: tuple[tuple[str, str], ...]
    batch: str  # A whole contest arrives as `batch_size` problems with one `batch`.
    batch_size: int


@dataclass(frozen=True)
class Received:
    contest: Contest
    is_new: bool
    samples_added: int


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
        url=re.sub(r"[^!-~]", "", (page.url or "")[:1000]),
        interactive=bool(page.interactive),
        uses_files=any(kind in ("file", "regex") for kind in streams),
        time_ms=_limit(page.time_limit, 2000),
        memory_mb=_limit(page.memory_limit, 256),
        samples=tuple((_lines(test.input), _lines(test.output)) for test in tests),
        batch=batch.id or "",
        batch_size=_limit(batch.size, 1),
    )


def _limit(value: float | None, default: int) -> int:
    """Pages that give no limit send 0."""
    return round(value) if value and 1 <= value <= 10**9 else default


def _lines(sample: str | None) -> str:
    text = (sample or "").replace("\r\n", "\n")
    return text if text.endswith("\n") or not text else text + "\n"


def receive(here: Path, problem: PostedProblem, target: str | None = None) -> Received:
    """Create the problem's contest, or if it came before, add the samples that it lacks."""
    name, site_target = _identify(problem)
    source = problem.url or f"problem:{name_from(problem.title)}"
    workspace = optional_workspace(here)
    cases = workspace.cases_folder if workspace else here / "cases"
    for free in itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2))):
        if not os.path.lexists(cases / free):
            break
        if workspace and free in workspace.contest_names:
            contest = workspace.contest(free)
            if _page_of(contest.url or "") == _page_of(source):
                return Received(contest, False, _add_samples(contest.folder, problem))

    settings = toml_lines(
        {
            "version": 1,
            "kind": "interactive" if problem.interactive else "batch",
            "target": site_target,
            "entry": MAIN,
            "url": source,
            "time_ms": problem.time_ms,
            "memory_mb": problem.memory_mb,
        }
    )
    if problem.interactive:
        settings += INTERACTOR_HINT
    contest = create_contest(here, free, {MAIN: BLANK_MAIN, CONTEST_FILE: settings}, target).contest
    return Received(contest, True, _add_samples(contest.folder, problem))


def _page_of(url: str) -> str:
    """The address without the choice of language, which leaves the problem the same."""
    return re.sub(r"[?&](lang|locale)=\w+", "", url)


def _identify(problem: PostedProblem) -> tuple[str, str]:
    for pattern, prefix, target in _SITES:
        if match := re.match(r"https?://(?:[\w-]+\.)*" + pattern, problem.url):
            short = prefix + "_".join(match.groups()) if match.groups() else problem.title
            return name_from(short), target
    return name_from(problem.title), "local"


def _add_samples(folder: Path, problem: PostedProblem) -> int:
    # An interactive problem's sample is a dialogue to read, not a case to run.
    suffixes = (".judge.txt", ".solution.txt") if problem.interactive else (".in", ".out")
    known = {read_text(path) for path in folder.glob(f"sample-*{suffixes[0]}")}
    stems = (f"sample-{number}" for number in itertools.count(1))
    pairs = ([folder / (stem + suffix) for suffix in suffixes] for stem in stems)
    free_pairs = (pair for pair in pairs if not any(map(os.path.lexists, pair)))
    fresh = [sample for sample in problem.samples if sample[0] not in known]
    for sample, pair in zip(fresh, free_pairs, strict=False):
        for text, path in zip(sample, pair, strict=True):
            write_atomically(path, text)
    return len(fresh)
