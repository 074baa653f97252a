"""Play a schedule: reuse what is stored, hand out the rest, and commit each result as it ends."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from onesrc.arena.results import Conditions, Fixture, Goal, Result, Version
from onesrc.arena.run.entrants import Entrant
from onesrc.arena.run.origin import RunOrigin
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.store import Store
from onesrc.arena.run.task import Played, Task
from onesrc.arena.run.vigil import Watched
from onesrc.arena.run.workers import Workers
from onesrc.errors import OnesrcError
from onesrc.identity import of_input
from onesrc.judge import Judge, JudgeError, Limits

MOST_ERRORS_IN_A_ROW = 8
MOST_REPLAYS = 3  # Of one task, because a file was saved while it was played.
POLL_SECONDS = 1.0

Batch = list[tuple[Fixture, Result]]  # All the results of one seed.


def conditions_of(
    judge: Judge, digest: str, limits: Limits, seats: int, tag: str = ""
) -> Conditions:
    contest = judge.contest
    goal: Goal = (
        "place" if judge.is_game else judge.objective if contest.kind == "scored" else "time"
    )
    times = ("first_ms", "turn_ms") if judge.is_game else ("time_ms",)
    relevant = {name: getattr(limits, name) for name in (*times, "clock", "memory_mb", "output_mb")}
    if tag:
        relevant["tag"] = tag
    return Conditions(contest.name, goal, seats, digest, dict(contest.settings), relevant)


class Watcher:
    """Hears of a run's progress."""

    def stage(self, title: str, planned: int | None) -> AbstractContextManager[None]:
        """The `with` block plays that many fixtures, if their number is known."""
        return nullcontext()

    def remark(self, text: str) -> None:
        """A step has ended, such as a trial. The results that follow are of other players."""

    def evidence(self, llr: float, bound: float) -> None:
        """A sequential test has read another seed."""

    def result(self, fixture: Fixture, result: Result, fresh: bool) -> None:
        """A result is in the store. It is not `fresh` if it was there already."""

    def judge_error(self, fixture: Fixture, error: JudgeError) -> None:
        """The referee failed. Nothing is stored, so a later run will try this fixture again."""


@dataclass(frozen=True)
class Arena:
    store: Store
    judge: Judge
    limits: Limits
    conditions: Conditions
    workers: Workers
    watched_judge: Watched
    origin: RunOrigin
    _inputs: dict[int, Watched] = field(default_factory=dict)

    def input_of(self, seed: int) -> Watched:
        """A seed's input, as it was when this command first looked."""
        if seed in self._inputs:
            return self._inputs[seed]
        watched = Watched(partial(of_input, self.judge, seed))
        return self._inputs.setdefault(seed, watched) if watched.identity else watched

    def begin_run(
        self,
        command: str,
        versions: Sequence[Version],
        seeds: Sequence[int],
        planned: int,
        details: object = None,
    ) -> int:
        """Enter a run in the store, or take up an earlier one that had the same inputs too."""
        inputs = [digest for seed in seeds if (digest := self.input_of(seed).digest)]
        with self.store.transaction():
            run = self.store.begin_run(
                command, self.conditions, versions, seeds, planned, (details, inputs)
            )
            self.store.set_origin(run, self.origin)
        return run

    def play(
        self,
        run: int,
        schedule: Schedule,
        players: Mapping[str, Entrant],
        seeds: Sequence[int],
        watcher: Watcher,
        enough: Callable[[Batch], bool] = lambda batch: False,
    ) -> int:
        """Play until the seeds are done, or `enough` says so. `players` is by `Version.key`.

        `enough` sees whole seeds, in the order given, however the workers finish: taking them as
        they came would favour short games. Return how many fixtures the referee failed on.
        """
        dispatcher = _Dispatcher(self, run, players, watcher, enough)
        dispatcher.play(schedule, seeds)
        return dispatcher.judge_errors


@dataclass
class _Seed:
    missing: int
    batch: Batch = field(default_factory=list)


class _InFlight(NamedTuple):
    seed: _Seed
    task: Task
    saves: list[tuple[Watched, int]]  # All that it depends on, with its saves before the start.
    replays: int


class _Dispatcher:
    def __init__(
        self,
        arena: Arena,
        run: int,
        players: Mapping[str, Entrant],
        watcher: Watcher,
        enough: Callable[[Batch], bool],
    ) -> None:
        self.arena, self.run, self.players = arena, run, players
        self.watcher, self.enough = watcher, enough
        self.open_seeds: deque[_Seed] = deque()
        self.pending: dict[Future[Played], _InFlight] = {}
        self.stopped = False
        self.judge_errors = self.errors_in_a_row = 0

    def play(self, schedule: Schedule, seeds: Sequence[int]) -> None:
        workers = self.arena.workers
        for seed, task in self._tasks(schedule, seeds):
            self._submit(seed, task)
            while len(self.pending) >= workers.capacity():
                self._collect()
        while self.pending:
            self._collect()
            workers.capacity()  # Notices a cluster that has gone.

    def _submit(self, seed: _Seed, task: Task, replays: int = 0) -> None:
        watched = [self.arena.watched_judge, self.arena.input_of(task.fixtures[0].seed)]
        watched += [self.players[key].watched for key in task.players]
        flight = _InFlight(seed, task, [(each, each.saves()) for each in watched], replays)
        self.pending[self.arena.workers.submit(task)] = flight

    def _tasks(self, schedule: Schedule, seeds: Sequence[int]) -> Iterator[tuple[_Seed, Task]]:
        arena = self.arena
        for number in seeds:
            if self.stopped:
                return
            self.open_seeds.append(seed := _Seed(schedule.fixtures_per_seed))
            digest = arena.input_of(number).digest
            for bare in schedule.starts([number]):
                start = [fixture._replace(input=digest) for fixture in bare]
                for part in [start] if arena.workers.whole_starts else zip(start):
                    if due := tuple(fixture for fixture in part if not self._reuse(seed, fixture)):
                        yield seed, self._task(due)

    def _task(self, fixtures: tuple[Fixture, ...]) -> Task:
        arena = self.arena
        entrants = {each.key: self.players[each.key] for each in fixtures[0].lineup}
        players = {key: entrant.player for key, entrant in entrants.items()}
        sent = {key: entrant.watched.portable for key, entrant in entrants.items()}
        return Task(
            arena.judge, arena.limits, players, fixtures, arena.watched_judge.portable, sent
        )

    def _reuse(self, seed: _Seed, fixture: Fixture) -> bool:
        result = self.arena.store.claim(self.run, self.arena.conditions, fixture)
        if result is not None:
            self.watcher.result(fixture, result, fresh=False)
            self._settle(seed, fixture, result)
        return result is not None

    def _collect(self) -> None:
        wait(self.pending, POLL_SECONDS, FIRST_COMPLETED)
        # Successes first, so that an error which ends the run loses none of them.
        done = [future for future in self.pending if future.done()]
        for future in sorted(done, key=lambda each: each.cancelled() or bool(each.exception())):
            seed, task, saves, replays = self.pending.pop(future)
            if saved := [each for each, before in saves if each.saves() != before]:
                if replays == MOST_REPLAYS:
                    raise saved[0].refusal()
                self._submit(seed, task, replays + 1)
                continue
            try:
                played = future.result()
            except JudgeError as error:
                self._give_up(seed, task, error)
            except (OnesrcError, OSError):
                raise
            except CancelledError as error:
                raise OnesrcError("the cluster dropped its tasks; run again to resume") from error
            except Exception as error:
                reason = f"{type(error).__name__}: {error}"
                raise OnesrcError(f"a worker failed ({reason}); run again to resume") from error
            else:
                self._keep(seed, task, played)

    def _keep(self, seed: _Seed, task: Task, played: Played) -> None:
        self.errors_in_a_row = 0
        store, conditions = self.arena.store, self.arena.conditions
        with store.transaction():
            kept = [
                (fixture, store.add(self.run, conditions, fixture, result, record))
                for fixture, (result, record) in zip(task.fixtures, played, strict=True)
            ]
        for fixture, result in kept:
            self.watcher.result(fixture, result, fresh=True)
            self._settle(seed, fixture, result)

    def _give_up(self, seed: _Seed, task: Task, error: JudgeError) -> None:
        self.errors_in_a_row += 1
        if self.errors_in_a_row >= MOST_ERRORS_IN_A_ROW:
            raise error
        for fixture in task.fixtures:
            self.judge_errors += 1
            self.watcher.judge_error(fixture, error)
            self._settle(seed, fixture, None)

    def _settle(self, seed: _Seed, fixture: Fixture, result: Result | None) -> None:
        seed.missing -= 1
        if result is not None:
            seed.batch.append((fixture, result))
        while self.open_seeds and not self.open_seeds[0].missing and not self.stopped:
            self.stopped = self.enough(self.open_seeds.popleft().batch)
