"""Turn a problem sent by the Competitive Companion browser extension into a contest."""

import itertools
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
class Problem:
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


def parse_problem(body: bytes) -> Problem:
    try:
        page = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from error
    if not isinstance(page, dict) or not isinstance(page.get("name"), str):
        raise InputError("the request is not a problem: it has no name")
    tests = _field(page, "tests", list, [])
    if len(tests) > MAX_SAMPLES:
        raise InputError(f"the problem has more than {MAX_SAMPLES} samples")
    batch = _field(page, "batch", dict, {})
    streams = [_field(_field(page, key, dict, {}), "type", str, "") for key in ("input", "output")]
    return Problem(
        title=page["name"][:200],
        url=re.sub(r"[^!-~]", "", _field(page, "url", str, "")[:1000]),
        interactive=_field(page, "interactive", bool, False),
        uses_files=any(kind in ("file", "regex") for kind in streams),
        time_ms=_limit(page, "timeLimit", 2000),
        memory_mb=_limit(page, "memoryLimit", 256),
        samples=tuple((_sample(test, "input"), _sample(test, "output")) for test in tests),
        batch=_field(batch, "id", str, ""),
        batch_size=_limit(batch, "size", 1),
    )


def _field(table: object, key: str, kind: type | tuple[type, ...], default: Any) -> Any:
    if not isinstance(table, dict):
        raise InputError(f"the request is not a problem: expected an object with {key!r}")
    value = table.get(key)
    if value is not None and not isinstance(value, kind):
        raise InputError(f"the request is not a problem: {key!r} has the wrong type")
    return default if value is None else value


def _limit(table: object, key: str, default: int) -> int:
    value = _field(table, key, (int, float), default)
    return round(value) if 1 <= value <= 10**9 else default  # Pages that give no limit send 0.


def _sample(test: object, key: str) -> str:
    text: str = _field(test, key, str, "").replace("\r\n", "\n")
    return text if text.endswith("\n") or not text else text + "\n"


def receive(here: Path, problem: Problem, target: str | None = None) -> Received:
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


def _identify(problem: Problem) -> tuple[str, str]:
    for pattern, prefix, target in _SITES:
        if match := re.match(r"https?://(?:[\w-]+\.)*" + pattern, problem.url):
            short = prefix + "_".join(match.groups()) if match.groups() else problem.title
            return name_from(short), target
    return name_from(problem.title), "local"


def _add_samples(folder: Path, problem: Problem) -> int:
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
