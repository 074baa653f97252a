"""The question that a comparison is asked, and the sentence that answers it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from onesrc.arena.compare.cases import Cases, Measure
from onesrc.arena.compare.conclusion import Conclusion
from onesrc.arena.compare.games import Basis
from onesrc.arena.compare.report import (
    Report,
    Style,
    limits,
    percent,
    ratio,
    signed,
    signed_percent,
)
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import ERROR_RATE, Floats, Sprt
from onesrc.arena.results import Version
from onesrc.errors import InputError
from onesrc.workspace.text import counted

STYLES: Mapping[str, Style] = {
    "mean": signed,
    "ratio": ratio,
    "rank": percent,
    "meetings": percent,
    "opponents": signed_percent,
}
_CLAIMS = {
    "mean": "{b}'s mean {quantity} differs by {}",
    "ratio": "per case, {b}'s {quantity} is {} times {a}'s",
    "rank": "{b} wins {} of the cases, a tie counting half",
    "meetings": "{b} takes {} of the points between them",
    "opponents": "against the same opponents, {b}'s share of the points differs by {}",
}
MEASURES: Mapping[Measure, str] = {
    "mean": "difference of means",
    "ratio": "ratio per case",
    "rank": "cases won",
}


@dataclass(frozen=True)
class Question:
    """How to compare. `by` is a Measure for a scored contest and a Basis for a game."""

    by: str | None = None
    scoring: str = "sum"  # How the contest adds cases up, which picks the measure if `by` does not.
    alpha: float = ERROR_RATE
    sprt: Sprt | None = None
    groups: Sequence[str] = ()  # The features to split by; by default, all that are found.

    def weighs_alike(self, goal: str) -> bool:
        """Whether cases count alike however large their scores are, as they do not in a mean."""
        return self.by != "mean" if self.by else self.scoring != "sum" or goal == "time"

    def measure(self, paired: Cases) -> Measure:
        for measure in MEASURES:
            if self.by == measure:
                return measure
        if self.by is not None:
            raise InputError(f"--by {self.by} is for games; choose from {', '.join(MEASURES)}")
        if not self.weighs_alike(paired.goal):
            return "mean"
        return "ratio" if paired.positive else "rank"

    @property
    def basis(self) -> Basis | None:
        if self.by not in (None, "meetings", "opponents"):
            raise InputError(f"--by {self.by} is for scored contests; choose meetings or opponents")
        return None if self.by is None else "meetings" if self.by == "meetings" else "opponents"


def headline(
    sheet: Sheet, a: Version, b: Version, conclusion: Conclusion, shares: Floats, question: Question
) -> Report:
    style, goal = STYLES[conclusion.measure], sheet.conditions.goal
    opening = {
        "better": f"{b.name} is better than {a.name}",
        "worse": f"{b.name} is worse than {a.name}",
        "undecided": f"No clear difference between {b.name} and {a.name}",
    }[conclusion.answer]
    quantity = "time" if goal == "time" else "score"
    value = style(conclusion.estimate.value)
    claim = _CLAIMS[conclusion.measure].format(value, a=a.name, b=b.name, quantity=quantity)
    facts = [f"{100 * (1 - question.alpha):g}% interval {limits(conclusion.estimate, style)}"]
    facts += [
        counted(conclusion.seeds, "seed"),
        f"p = {conclusion.p:.2g}" if conclusion.p >= 0.001 else "p < 0.001",
    ]
    if conclusion.measure in ("mean", "ratio"):
        facts.append(f"{'higher' if goal == 'max' else 'lower'} is better")
    sentence = f"{opening}: {claim} ({'; '.join(facts)})."
    data = asdict(conclusion)
    report = Report(str(sheet.conditions), sentence, {"verdict": data.pop("answer"), **data})
    if question.sprt:
        _add_sprt(report, question.sprt, shares, b.name)
    elif conclusion.seeds_needed:
        needed = counted(conclusion.seeds_needed, "seed")
        report.notes.append(f"A difference of this size would take about {needed} to show.")
    return report


def _add_sprt(report: Report, sprt: Sprt, shares: Floats, name: str) -> None:
    """A run that stops when it looks good fools a fixed-size test, so this one has the word."""
    state = sprt.judge(shares)
    finding = {
        True: f"SPRT passed: {name} gains more than {sprt.elo0:g} Elo",
        False: f"SPRT failed: {name} gains less than {sprt.elo1:g} Elo",
        None: f"SPRT has not yet decided between {sprt.elo0:g} and {sprt.elo1:g} Elo for {name}",
    }[state.accepted]
    report.notes.append(f"Without allowing for an early stop: {report.sentence}")
    report.sentence = (
        f"{finding} (log-likelihood ratio {state.llr:.2f}, bounds {-sprt.bound:.2f} and "
        f"{sprt.bound:.2f}, after {counted(state.seeds, 'seed')})."
    )
    report.data["sprt"] = {**asdict(sprt), **state._asdict(), "bound": sprt.bound}
