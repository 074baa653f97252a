"""A solution with other values for its parameters: choose them, build it, and write them back."""

from collections.abc import Mapping, Sequence

from onesrc.arena.results import Version
from onesrc.arena.run.entrants import Entrants
from onesrc.bundle.dist import bundle_text
from onesrc.bundle.tunables import Parameter, find_parameters, write_parameters
from onesrc.errors import InputError, OnesrcError
from onesrc.judge import Player
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.text import did_you_mean

Values = Mapping[str, int | float]  # By `Parameter.name`.


def choose_parameters(
    workspace: Workspace, contest: Contest, only: Sequence[str]
) -> list[Parameter]:
    """The declared parameters, or those named in `only`, with or without their modules."""
    declared = find_parameters(workspace, contest)
    if not declared:
        raise InputError(
            f"{contest.name} declares no parameter; after `from gridbits import tunable`, "
            "write one as WIDTH = tunable(8, 1, 64)"
        )
    chosen: dict[str, Parameter] = {}
    for name in only:
        named = {each.name: each for each in declared if f".{each.name}".endswith(f".{name}")}
        if not named:
            short = (each.name.rpartition(".")[2] for each in declared)
            raise InputError(f"unknown parameter {name!r}{did_you_mean(name, short)}")
        chosen |= named
    return list(chosen.values()) or declared


class Variants:
    def __init__(
        self,
        workspace: Workspace,
        contest: Contest,
        entrants: Entrants,
        main: Version,
        parameters: Sequence[Parameter],
    ) -> None:
        self._workspace, self._contest = workspace, contest
        self.entrants, self.main, self.parameters = entrants, main, parameters
        self.current: Values = {parameter.name: parameter.value for parameter in parameters}

    def enter(self, name: str, values: Values) -> Version:
        """Build the solution with these values, and add it to the entrants."""
        if values == self.current:
            return self.main
        player = Player.bundle(name, self._source(values), self._contest.target, self._workspace)
        return self.entrants.add(name, player, like=self.main)

    def write(self, values: Values, tested: Version) -> None:
        """Put the values into the source, if it is still the one that `tested` was built from."""
        submission = self.entrants.players[tested.key].submission
        if submission is None or self._source(values) != submission.source:
            raise OnesrcError("the source was edited during the search, so nothing was written")
        write_parameters(self._workspace, self._contest, values)

    def _source(self, values: Values) -> str:
        return bundle_text(self._workspace, self._contest, parameters=values)
