"""Turn a problem that Competitive Companion sent into a contest."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from onesrc.errors import InputError
from onesrc.scaffold.companion import PostedProblem
from onesrc.scaffold.create import create_contests
from onesrc.scaffold.drafts import blank_draft, read_template, site_target
from onesrc.scaffold.names import name_from
from onesrc.workspace import Contest, Workspace, find_target, optional_workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.files import read_text, write_atomically
from onesrc.workspace.sites import problem_identity, site_of, site_problem
from onesrc.workspace.tables import read_table
from onesrc.workspace.targets import Target

# As in "C1. Easy Version", "Ex - Snuke", "Problem B: Maze" and "(A) Sum".
_LETTER_IN_TITLE = r"\s*(?:Problem\s+)?\(?([A-Za-z][0-9]?|Ex)\s*[.:)-]\s"


@dataclass(frozen=True)
class Received:
    contest: Contest
    is_new: bool
    samples_added: int
    target: Target  # What a new contest gets. One that came before keeps its own.


def check_ready(here: Path, target_name: str | None) -> None:
    """Raise now, before the round starts, what would stop every problem from being saved."""
    workspace = optional_workspace(here)
    if target_name:
        find_target(target_name, workspace)
    read_template(workspace, "batch")
    read_template(workspace, "interactive")


def receive(here: Path, problem: PostedProblem, target_name: str | None = None) -> Received:
    """Create the problem's contest, or if it came before, add the samples that it lacks."""
    workspace = optional_workspace(here)
    url = problem.url or f"problem:{name_from(problem.title)}"
    if target_name:
        target = find_target(target_name, workspace)
    else:
        target = site_target(site_of(url), workspace)
    # A page's address gives a shorter name than its title, and one that is unique across rounds.
    known = site_problem(url)
    name = name_from(known.name if known else problem.title)

    contest = workspace and _earlier_contest(workspace, name, url)
    if workspace and known and not contest:
        contest = _prepared_contest(workspace, name, problem)
    if contest:
        samples = _missing_samples(contest.folder, problem)
        for file, text in samples.items():
            write_atomically(contest.folder / file, text)
        return Received(contest, False, len(samples) // 2, target)

    cases = workspace.cases_folder if workspace else here / "cases"
    name = next(free for free in _numbered(name) if not os.path.lexists(cases / free))
    limits = {"time_ms": problem.time_ms, "memory_mb": problem.memory_mb or target.memory_mb}
    values = {**limits, "url": url, **_place_in_round(problem)}
    draft = blank_draft(
        workspace, "interactive" if problem.interactive else "batch", target, values
    )
    samples = _missing_samples(cases / name, problem)
    draft = replace(draft, files={**draft.files, **samples})
    (created,) = create_contests(here, workspace, {name: draft})
    return Received(created.contest, True, len(samples) // 2, target)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in itertools.count(2))


def _earlier_contest(workspace: Workspace, name: str, url: str) -> Contest | None:
    """The contest of this problem, whatever it is called and whichever address it came from."""
    identity = problem_identity(url)
    for other in sorted(workspace.contest_names, key=lambda other: other != name):
        # Another contest's mistake must not get in the way. This one's must not make a twin.
        with contextlib.nullcontext() if other == name else contextlib.suppress(InputError):
            other_url = read_table(workspace.cases_folder / other / CONTEST_FILE).text("url")
            if other_url and problem_identity(other_url) == identity:
                break
    else:
        return None
    return workspace.contest(other)


def _prepared_contest(workspace: Workspace, name: str, problem: PostedProblem) -> Contest | None:
    """What `new abc400_a` made before the round, unless it holds another problem's samples."""
    if not workspace.catalogue.has(name):
        return None
    contest = workspace.contest(name)
    posted = {given for given, _ in problem.samples}
    stored = {read_text(path) for path in contest.folder.glob("sample-*.in")}
    return contest if contest.url is None and stored <= posted else None


def _place_in_round(problem: PostedProblem) -> dict[str, str]:
    """The keys that let `onesrc test b` find the problem, if it has a letter."""
    known, titled = site_problem(problem.url), re.match(_LETTER_IN_TITLE, problem.title)
    letter = (known and known.letter) or (titled and titled[1].lower())
    round_name = known.round if known else problem.group
    return {"round": name_from(round_name), "letter": letter} if letter and round_name else {}


def _missing_samples(folder: Path, problem: PostedProblem) -> dict[str, str]:
    """The two files of each sample that the folder lacks, under names that are free."""
    # An interactive problem's sample is a dialogue to read, not a case to run.
    suffixes = (".judge.txt", ".solution.txt") if problem.interactive else (".in", ".out")
    known = {read_text(path) for path in folder.glob(f"sample-*{suffixes[0]}")}
    pairs = ([f"sample-{number}{suffix}" for suffix in suffixes] for number in itertools.count(1))
    free_pairs = (pair for pair in pairs if not any(os.path.lexists(folder / n) for n in pair))
    fresh = [sample for sample in problem.samples if sample[0] not in known]
    return {
        file: text
        for sample, pair in zip(fresh, free_pairs, strict=False)
        for file, text in zip(pair, sample, strict=True)
    }
