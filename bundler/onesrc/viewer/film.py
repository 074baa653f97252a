"""Replay a record through its referee, and keep the frames compactly.

Each distinct shape is stored once, and a frame is a list of their numbers. Most of a frame repeats
the one before it, so in that list a pair [start, count] stands for a stretch of the previous list.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from onesrc.errors import InputError, OnesrcError
from onesrc.judge import Record
from onesrc.judge.referees import blaming_referee, load_referee
from onesrc.rules import Frame, Game, Line, Problem, Shape
from onesrc.workspace import Workspace

MOST_STEPS = 20_000
_BUILT_IN = re.compile(r"onesrc\.games\.\w+(:\w+)?")


@dataclass
class View:
    """The frames that one seat sees, or with `seat` None the whole truth."""

    seat: int | None
    # One for each position, and None where the referee has no picture.
    frames: list[dict[str, object] | None] = field(default_factory=list)
    previous: dict[str, list[int]] = field(default_factory=dict)  # For "board" and for "aside".


class Film:
    """The pictures of a record. `notes` say why some or all are missing."""

    def __init__(self, has_score: bool = True) -> None:
        self.title = ""
        self._has_score = has_score  # A failed case has none, whatever its frames say.
        self.shapes: list[list[object]] = []
        self.views: list[View] = []
        self.official = ""  # The markup that the contest's own visualiser drew.
        self.notes: list[str] = []
        self._numbers: dict[Shape, int] = {}

    def add(self, view: View, frame: Frame | None) -> None:
        if frame is None:
            view.frames.append(None)
            return
        facts = [[str(name), str(value)] for name, value in frame.facts.items()]
        events = [frame.events] if isinstance(frame.events, str) else frame.events
        view.frames.append(
            {
                "board": self._picture(view, "board", frame),
                "aside": frame.aside and self._picture(view, "aside", frame.aside),
                "caption": str(frame.caption),
                "facts": [fact for fact in facts if self._has_score or fact[0].lower() != "score"],
                "seats": [str(text) for text in frame.seats],
                "events": [str(kind) for kind in events],
            }
        )

    def _picture(self, view: View, place: str, frame: Frame) -> dict[str, object]:
        numbers = [self._number(shape) for shape in frame.shapes]
        shapes = _difference(view.previous.get(place, []), numbers)
        view.previous[place] = numbers
        return {"size": [_figure(frame.width), _figure(frame.height)], "shapes": shapes}

    def _number(self, shape: Shape) -> int:
        if shape not in self._numbers:
            self._numbers[shape] = len(self.shapes)
            self.shapes.append(_encode(shape))
        return self._numbers[shape]


def trusted_referee(record: Record, workspace: Workspace | None) -> str | None:
    """Return the referee to picture a record with.

    Loading a referee runs it, and a record may come from anyone. So the name in a record is
    followed only into onesrc's own code; otherwise the user's own contest.toml decides.
    """
    if record.referee and _BUILT_IN.fullmatch(record.referee):
        return record.referee
    if workspace and record.contest in workspace.contest_names:
        return workspace.contest(record.contest).referee
    return None


def film_record(record: Record, referee_name: str | None, roots: tuple[Path, ...] = ()) -> Film:
    """Picture as much of a record as can be. Its text is worth showing even with no picture."""
    film = Film(record.kind == "game" or record.results[0].ok)
    if referee_name is None:
        if record.referee:
            film.notes.append(
                f"No pictures: the record's referee, {record.referee}, is not this workspace's. "
                "If you trust it, name it with --referee."
            )
        return film
    try:
        referee = load_referee(referee_name, roots=roots)
        film.title = str(referee.title)
        with blaming_referee():
            if isinstance(referee, Game):
                _film_game(film, record, referee)
            else:
                _film_problem(film, record.whole(), referee)
    except OnesrcError as error:
        some = any(any(view.frames) for view in film.views)
        film.notes.append(f"{'The pictures stop early' if some else 'No pictures'}: {error}")
    film.views = [view for view in film.views if any(view.frames)]
    return film


def _film_game(film: Film, record: Record, game: Game) -> None:
    seats = range(len(record.results))
    if record.seed is None or len(seats) not in game.players:
        raise InputError("the record is not of this referee's game")
    state = game.start(record.seed, len(seats), game.configure(record.settings))
    film.views = [View(seat) for seat in [None, *(seats if game.fog else ())]]
    sent: dict[int, dict[int, str]] = {}
    for turn in record.turns:
        sent.setdefault(turn.step, {})[turn.seat] = turn.input

    def shoot() -> None:
        for view in film.views:
            film.add(view, state.frame(view.seat))

    steps = islice(zip(sent.values(), record.replies(), strict=True), MOST_STEPS)
    for step, (prompts, replies) in enumerate(steps, 1):
        if state.prompts() != prompts:
            raise InputError(f"at step {step} the referee disagrees with the record")
        shoot()
        state.play(replies)
    shoot()


def _film_problem(film: Film, record: Record, problem: Problem) -> None:
    if len(record.turns) != 1:  # A dialogue with an interactor is not an input and an output.
        return
    film.views = [view := View(None)]
    frames = iter(problem.frames(record.turns[0].input, record.turns[0].output))
    for frame in islice(frames, MOST_STEPS + 1):
        film.add(view, frame)
    if [*islice(frames, 1)]:
        film.notes.append(f"Only the first {MOST_STEPS:,} steps are shown.")


def _difference(previous: Sequence[int], numbers: Sequence[int]) -> list[int | list[int]]:
    places = {number: place for place, number in enumerate(previous)}
    parts: list[int | list[int]] = []
    for number in numbers:
        place, last = places.get(number), parts[-1] if parts else None
        if place is None:
            parts.append(number)
        elif isinstance(last, list) and sum(last) == place:
            last[1] += 1
        else:
            parts.append([place, 1])
    return parts


def _encode(shape: Shape) -> list[object]:
    """The layout that `decodeShape` in assets/board.js reads. Empty values end it early."""
    common = [str(shape.colour), _figure(shape.opacity), str(shape.key)]
    fields: list[object]
    if isinstance(shape, Line):
        points = [_figure(coordinate) for point in shape.points for coordinate in point]
        fields = ["line", points, _figure(shape.width), *common, int(shape.pattern)]
    else:
        fields = [str(shape.form), [_figure(shape.x), _figure(shape.y)], _figure(shape.size)]
        fields += [*common, str(shape.label), bool(shape.hollow), str(shape.note)]
    while fields[-1] in ("", False):
        fields.pop()
    return fields


def _figure(value: float) -> float:
    if not math.isfinite(value):
        raise InputError(f"the referee drew a shape at {value}")
    return int(value) if value == int(value) else round(float(value), 3)
