"""Stored results as JSON Lines, as CSV, and as record files."""

import csv
import io
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from onesrc.arena.results import Run
from onesrc.arena.run.store import Store, Stored
from onesrc.arena.worst import stored_record
from onesrc.errors import InputError
from onesrc.workspace.text import terminal_safe

_COLUMNS = ("run", "result", "contest", "conditions", "seed", "seat", "player", "version")
_SEAT_COLUMNS = ("verdict", "rank", "score", "ms", "message")


def _each_result(store: Store, runs: Sequence[Run]) -> Iterator[tuple[Run, Stored]]:
    """Each result once, under the first of the runs that has it."""
    seen = set()
    for run in runs:
        for stored in store.results(run.id):
            if stored.id not in seen:
                seen.add(stored.id)
                yield run, stored


def json_lines(store: Store, runs: Sequence[Run]) -> Iterator[str]:
    """One object a game or case, with lists by seat."""
    for run, stored in _each_result(store, runs):
        conditions = run.conditions
        head = {"run": run.id, "result": stored.id, "contest": conditions.contest}
        head |= {"conditions": conditions.key, "seed": stored.seed}
        who = {"players": stored.names, "versions": stored.keys}
        yield json.dumps({**head, **who, **vars(stored.result)}) + "\n"


def csv_lines(store: Store, runs: Sequence[Run]) -> Iterator[str]:
    """A header, then one row a seat."""
    results = list(_each_result(store, runs))
    features = sorted({name for _, each in results for name in each.result.features})
    counters = sorted({name for _, each in results for by in each.result.counters for name in by})
    named = [f"feature.{name}" for name in features] + [f"counter.{name}" for name in counters]
    yield _csv_line([*_COLUMNS, *_SEAT_COLUMNS, *named])
    for run, (number, seed, names, keys, result) in results:
        head = [run.id, number, run.conditions.contest, run.conditions.key, seed]
        by_seat = result.verdicts, result.ranks, result.scores, result.times, result.messages
        for seat, cells in enumerate(zip(names, keys, *by_seat, strict=True)):
            figures = [
                *map(result.features.get, features),
                *map(result.counters[seat].get, counters),
            ]
            yield _csv_line([*head, seat, *cells, *figures])


def _csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    texts = (_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    # Quoting every text keeps one with a semicolon whole where that is the separator.
    csv.writer(line, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerow(texts)
    return line.getvalue()


def _as_text(text: str) -> str:
    """Keep a spreadsheet from taking a player's text for a formula."""
    text = terminal_safe(text)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_records(
    store: Store, runs: Sequence[Run], folder: Path, warn: Callable[[str], None]
) -> int:
    """Write each record as CONTEST-SEED-RESULT.json, and return how many there were."""
    count = 0
    for run, stored in _each_result(store, runs):
        name = f"{run.conditions.contest}-{stored.seed}-{stored.id}.json"
        try:
            record = stored_record(store, stored)
        except InputError as error:
            warn(str(error))
        else:
            record.save(folder / name)
            count += 1
    return count
