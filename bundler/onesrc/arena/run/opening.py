"""Set an arena up: its conditions, its workers and its store."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from onesrc.arena.run.origin import origin_of
from onesrc.arena.run.runner import Arena, conditions_of
from onesrc.arena.run.store import open_store
from onesrc.arena.run.vigil import Watched
from onesrc.arena.run.workers import open_workers
from onesrc.errors import InputError
from onesrc.identity import of_judge
from onesrc.judge import Judge, Limits
from onesrc.judge.cases import input_folders
from onesrc.judge.system import this_system
from onesrc.workspace import Workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.text import counted, shown


@contextmanager
def open_arena(
    workspace: Workspace,
    judge: Judge,
    limits: Limits,
    seats: int,
    *,
    tag: str,
    note: str | None,
    workers: int | None,
    cluster: str | None,
    warn: Callable[[str], None],
) -> Iterator[Arena]:
    """With neither `workers` nor `cluster`, there is one local worker for each core."""
    contest = judge.contest
    if not (judge.is_game or judge.can_generate or input_folders(contest)):
        raise InputError(
            f"{contest.name} cannot make an input from a seed; "
            f"set a generator or a referee in {shown(contest.folder / CONTEST_FILE)}"
        )
    if judge.backends.needs_answer and judge.can_generate:
        warn("nothing checks these outputs, so a wrong one passes; set `reference` or `checker`")
    watched = Watched(partial(of_judge, judge))
    conditions = conditions_of(judge, watched.digest, limits, seats, tag)
    cores = this_system().usable_cores()
    count = workers or cores
    if count > cores:
        warn(
            f"{count} workers share {counted(cores, 'core')}, so players will be slower than "
            f"on the judge; use --workers {cores}" + " or --clock cpu" * (limits.clock != "cpu")
        )
    with (
        open_workers(count, cluster, warn) as pool,
        open_store(workspace.state_folder, warn) as store,
    ):
        yield Arena(store, judge, limits, conditions, pool, watched, origin_of(workspace, note))
