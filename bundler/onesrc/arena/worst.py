"""Find the case of a run that is most worth watching."""

from collections.abc import Callable
from dataclasses import replace

from onesrc.arena.results import OK, Run
from onesrc.arena.run.store import Store, Stored, open_store
from onesrc.errors import InputError
from onesrc.judge import Record
from onesrc.workspace import Workspace
from onesrc.workspace.text import did_you_mean


def worst_record(
    workspace: Workspace,
    contest: str | None = None,
    run: int | None = None,
    player: str | None = None,
    *,
    warn: Callable[[str], None] = print,
) -> Record:
    """The record of a player's worst case in a run.

    The defaults are the latest run, of `contest` if that is given, and `main`, or else the last
    player listed. A failure comes first. After that it is the worst place in a game, by the widest
    margin; or the score furthest behind another player's on the same seed; or just the worst score.
    """
    with open_store(workspace.state_folder, warn, create=False) as store:
        chosen = store.run(run, contest) if run is not None else _latest(store, contest)
        names = [version.name for version in chosen.versions]
        player = player or ("main" if "main" in names else names[-1])
        if player not in names:
            raise InputError(f"{player!r} is not in run {chosen.id}{did_you_mean(player, names)}")
        stored = list(store.results(chosen.id))
        own = [(each, each.names.index(player)) for each in stored if player in each.names]
        if not own:
            raise InputError(f"run {chosen.id} has no result of {player} yet")
        goal = chosen.conditions.goal
        if goal == "place":
            worst = max(own, key=lambda entry: _defeat(*entry))[0]
        else:
            worst = _worst_case([each for each, _ in own], stored, goal)
        return stored_record(store, worst)


def stored_record(store: Store, stored: Stored) -> Record:
    """A result's record, with the players named as its run named them."""
    record = Record.loads(store.record(stored.id).decode(), f"the record of result {stored.id}")
    seats = zip(record.results, stored.names, strict=True)
    return replace(record, results=tuple(replace(seat, player=name) for seat, name in seats))


def _latest(store: Store, contest: str | None) -> Run:
    for run in store.runs(contest):
        if run.done:
            return run
    raise InputError(f"there is no run{f' of {contest}' if contest else ''}; see `onesrc arena`")


def _defeat(game: Stored, seat: int) -> tuple[bool, int, float]:
    scores = [score or 0 for score in game.result.scores]
    margin = max(scores[:seat] + scores[seat + 1 :], default=0) - scores[seat]
    return game.result.verdicts[seat] != OK, game.result.ranks[seat], margin


def _worst_case(own: list[Stored], everybody: list[Stored], goal: str) -> Stored:
    def cost(case: Stored) -> float:
        value = case.result.times[0] if goal == "time" else case.result.scores[0] or 0
        return -value if goal == "max" else value

    least: dict[int, float] = {}
    for case in everybody:
        if case.result.verdicts[0] == OK:
            least[case.seed] = min(cost(case), least.get(case.seed, cost(case)))

    def badness(case: Stored) -> tuple[bool, float, float]:
        if case.result.verdicts[0] != OK:
            return True, 0, 0
        best = least[case.seed]
        behind = 0 if goal == "time" else (cost(case) - best) / (abs(best) or 1)
        return False, behind, cost(case)

    return max(own, key=badness)
