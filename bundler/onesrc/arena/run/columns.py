"""Read many results from the store at once, for a comparison."""

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from onesrc.arena.results import OK, Conditions
from onesrc.arena.run import rows

UNDER_KEY = "results.conditions BETWEEN :key AND :key || '0'"  # With any input: "0" follows "/".


class ColumnReader:
    def __init__(
        self, connection: sqlite3.Connection, conditions: Conditions, damaged: dict[str, None]
    ) -> None:
        """The rows that cannot be read are named in `damaged`."""
        self._db, self._conditions, self._damaged = connection, conditions, damaged

    def read(
        self, keys: Sequence[str], run: int | None, only_its_own: bool
    ) -> dict[str, list[Any]]:
        values: dict[str, object] = {f"key{number}": key for number, key in enumerate(keys)}
        where = [f"({' OR '.join(f'instr(lineup, :{name})' for name in values)})"]
        values |= {"key": self._conditions.key, "run": run}
        if only_its_own and run is not None:
            where.append("id IN (SELECT result FROM links WHERE run = :run)")
        elif inputs := self.inputs(run):
            values["inputs"] = json.dumps([f"{seed} {key}" for seed, key in inputs.items()])
            where.append("seed || ' ' || conditions IN (SELECT value FROM json_each(:inputs))")
        else:
            where.append("conditions = :key")
        try:
            return self._columns(" AND ".join(where), values)
        except ValueError:
            values["lost"] = json.dumps(self._damaged_among(" AND ".join(where), values))
            where.append("id NOT IN (SELECT value FROM json_each(:lost))")
            return self._columns(" AND ".join(where), values)

    def inputs(self, run: int | None) -> dict[int, str]:
        """Each seed with the `conditions` of the input that counts; none if no input is a file."""
        values = {"key": self._conditions.key, "run": run}
        from_a_file = "SELECT 1 FROM results WHERE conditions BETWEEN :key || '/' AND :key || '0'"
        if self._db.execute(from_a_file, values).fetchone() is None:
            return {}
        in_rising_rank = self._db.execute(
            "SELECT seed, results.conditions FROM results JOIN links ON result = results.id "
            f"JOIN runs ON run = runs.id WHERE {UNDER_KEY} ORDER BY run = :run, recency",
            values,
        )
        return dict(in_rising_rank)

    def bests(self, alike: Collection[str], but: Sequence[str]) -> dict[tuple[int, str], float]:
        """The best valid score or time for each seed and input, under the keys `alike`.

        To save time, it passes over the versions `but` under our own conditions.
        """
        goal = self._conditions.goal
        column, best = "times" if goal == "time" else "scores", "max" if goal == "max" else "min"
        value = f"CASE WHEN json_valid({column}) THEN json_extract({column}, '$[0]') END"
        found = self._db.execute(
            f"SELECT seed, substr(conditions, length(:key) + 2) AS input, {best}({value}) "
            f"FROM results NOT INDEXED WHERE NOT ({UNDER_KEY} "
            "AND lineup IN (SELECT value FROM json_each(:but))) "
            "AND substr(conditions, 1, length(:key)) IN (SELECT value FROM json_each(:alike)) "
            f"AND verdicts = :ok AND typeof({value}) IN ('integer', 'real') "
            "AND typeof(seed) = 'integer' GROUP BY seed, input",
            {"key": self._conditions.key, "ok": json.dumps([OK])}
            | {"alike": json.dumps([*alike]), "but": json.dumps(but)},
        )
        return {(seed % 2**64, given): float(score) for seed, given, score in found}

    def _columns(self, where: str, values: Mapping[str, object]) -> dict[str, list[Any]]:
        """A column that is by seat has an entry for each seat of each result.

        SQLite joins each column into one text, which is several times quicker to read than row
        after row. Only what a comparison uses is read. Counters stay JSON text, as decoding those
        of every seat would take longer than all the rest.
        """
        seats, is_game = self._conditions.seats, self._conditions.goal == "place"
        by_seat = ["verdicts", "times", "counters", "scores", *["ranks"] * is_game]
        parts = {name: name for name in ("seed", *by_seat, "features")}
        parts["lineup"] = "json_quote(CAST(lineup AS TEXT))"
        joined = ", ".join(f"group_concat({part}, char(10))" for part in parts.values())
        # Where time matters most rows are wanted, and the index would double it.
        count, whole, *texts = self._db.execute(
            f"SELECT count(*), total(json_valid(counters)), {joined} "
            f"FROM results NOT INDEXED WHERE {where}",
            values,
        ).fetchone()
        if not count:
            return {name: [] for name in parts}
        columns = {
            name: rows.read_column(name, text or "", count * seats, by_seat=True)
            if name in by_seat
            else rows.read_column(name, text or "", count, by_seat=False)
            for name, text in zip(parts, texts, strict=True)
        }
        if whole < count or any(len(each.split()) != seats for each in set(columns["lineup"])):
            raise ValueError("a row is damaged")
        rows.check_scores(self._conditions, columns["verdicts"], columns["scores"])
        return columns

    def _damaged_among(self, where: str, values: Mapping[str, object]) -> list[int]:
        """Look at one row after another, now that reading them together has failed."""
        query = f"SELECT id FROM results WHERE {where}"
        lost = []
        for (number,) in self._db.execute(query, values).fetchall():
            try:
                self._columns("id = :id", {"id": number})
            except ValueError:
                lost.append(number)
                self._damaged[f"result {number}"] = None
        return lost
