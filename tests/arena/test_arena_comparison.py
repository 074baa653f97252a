"""Schedules and comparisons, on results that are made up here."""

import random
from collections import Counter
from itertools import chain

import pytest

from onesrc.arena.compare.comparison import compare, ranking
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.page import page
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.results import Conditions, Fixture, Result, Version
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.store import open_store
from onesrc.errors import InputError

A, B, C, D = (Version(name, name) for name in "abcd")


def scored(goal, *columns):
    """Each column is one version's scores by seed, with None for a failure."""
    played = [
        (
            Fixture(seed, (version,)),
            Result(
                [0],
                [score],
                ["TLE" if score is None else "AC"],
                [""],
                [seed],
                [{"n": seed}],
                {"N": seed},
            ),
        )
        for version, scores in zip((A, B, C), columns, strict=False)
        for seed, score in enumerate(scores)
    ]
    return Sheet.of(Conditions("toy", goal, 1, "", limits={"time_ms": 100}), played)


def played(schedule, seeds, strength, drop=0):
    """Games in which `strength(fixture, seat)` decides the places."""
    results, seats = [], schedule.seats
    for fixture in (fixture for start in schedule.starts(seeds) for fixture in start):
        totals = [strength(fixture, seat) for seat in range(seats)]
        ranks = [sum(other > total for other in totals) for total in totals]
        result = Result(ranks, totals, ["AC"] * seats, [""] * seats, [1] * seats, [{}] * seats, {})
        results.append((fixture, result))
    return Sheet.of(Conditions("toy", "place", seats, ""), results[drop:])


def by_name(fixture, seat):
    return ord(fixture.lineup[seat].name)


@pytest.mark.parametrize("players", [[A, B], [A, B, C], [A, B, C, D], [A, A], [A, B, A, B]])
def test_a_start_puts_everybody_in_every_seat(players):
    for start in Schedule(players, len(players)).starts(range(10)):
        assert len({(fixture.keys, fixture.repeat) for fixture in start}) == len(players)
        for seat in zip(*(fixture.lineup for fixture in start), strict=True):
            assert Counter(seat) == Counter(players)


def test_moving_just_after_a_rival_is_not_taken_for_strength():
    def follows_a_or_b(fixture, seat):
        return fixture.lineup[seat - 1] in (A, B)

    sheet = played(Schedule([A, B, C, D], 4), range(300), follows_a_or_b)
    assert compare(sheet, A, B, Question()).data["verdict"] == "undecided"


def test_players_meet_the_same_draw_from_a_pool():
    starts = [*Schedule([A, B], 2, [C, D]).starts(range(20))]
    opponents = [start[0].lineup[1] for start in starts]
    assert opponents[::2] == opponents[1::2]
    assert set(opponents) == {C, D}


def test_scores_by_mean_ratio_and_rank():
    sheet = scored("min", [100, 200, 400] * 4, [50, 100, 400] * 4)
    data = compare(sheet, A, B, Question(scoring="rank")).data
    assert (data["verdict"], data["measure"]) == ("better", "ratio")
    values = {name: interval.value for name, interval in data["measures"].items()}
    assert values == pytest.approx({"mean": -50, "ratio": 0.25 ** (1 / 3), "rank": 5 / 6})
    a, b = data["players"]
    assert [a["rank_points"], b["rank_points"]] == pytest.approx([1.75 / 3, 2.75 / 3])
    assert (a["slowest_seed"], a["margin_ms"], a["counters"]) == (11, 89, {"n": 5.5})
    assert [
        (group["low"], group["high"]) for group in data["groups"] if group["feature"] == "N"
    ] == [
        (0, 2),
        (3, 5),
        (6, 8),
        (9, 11),
    ]
    assert compare(sheet, B, A, Question()).data["verdict"] == "worse"


@pytest.mark.parametrize("by", ["mean", "ratio", "rank"])
@pytest.mark.parametrize(("goal", "better"), [("min", 99), ("max", 101)])
def test_a_version_that_fails_most_cases_loses_though_it_wins_the_rest(goal, better, by):
    report = compare(scored(goal, [100] * 30, [better] * 5 + [None] * 25), A, B, Question(by))
    assert (report.data["verdict"], report.data["seeds"]) == ("worse", 30)
    assert report.data["players"][1]["failures"] == {"TLE": 25}
    assert report.data["worst_seeds"][0]["scores"] == (100, "TLE")
    assert "b failed 25 cases" in report.sentence


@pytest.mark.parametrize("goal", ["min", "max"])
@pytest.mark.parametrize("score", [-5, 0, 5])
def test_a_failure_is_worse_than_any_score(goal, score):
    for scoring in "sum", "relative":
        report = compare(scored(goal, [score] * 9, [None] * 9), A, B, Question(scoring=scoring))
        assert report.data["verdict"] == "worse"


def test_too_little_evidence_is_no_verdict_and_still_a_page():
    for a, b in ([1], [2]), ([1] * 5, [2] * 5), ([None], [None]), ([3, 3], [3, 3]):
        for scoring in "sum", "relative":
            report = compare(scored("max", a, b), A, B, Question(scoring=scoring))
            assert report.data["verdict"] == "undecided"
            assert "nan" not in page(report)


def test_seeds_that_one_has_not_run_are_named():
    report = compare(scored("max", [1] * 12, [1] * 4), A, B, Question())
    assert report.notes == ["Left out: 8 seeds that not every player has run yet."]


def test_a_ratio_of_scores_that_are_not_positive_is_refused():
    with pytest.raises(InputError, match="positive"):
        compare(scored("max", [0, 1], [1, 2]), A, B, Question("ratio"))


def test_a_pool_of_solvers_is_ranked_as_the_contest_would():
    sheet = scored("max", [1000, 1, 1], [2, 2, 2], [1, 1, None])
    for scoring, order in ("sum", "abc"), ("rank", "bac"), ("relative", "bac"):
        players = ranking(sheet, [C, A, B], Question(scoring=scoring)).data["players"]
        assert "".join(player["name"] for player in players) == order


def test_places_wins_and_ratings_of_four_players():
    sheet = played(Schedule([A, B, C, D], 4), range(8), lambda f, s: min(by_name(f, s), ord("c")))
    players = ranking(sheet, [A, B, C, D], Question()).data["players"]
    assert [player["name"] for player in players[2:]] == ["b", "a"]
    assert [player["mean_place"].value for player in players] == pytest.approx([1.5, 1.5, 3, 4])
    assert [player["win_rate"].value for player in players] == [0.5, 0.5, 0, 0]
    assert sum(player["elo"].value for player in players) == pytest.approx(0, abs=1e-6)


def test_a_start_counts_only_when_played_from_every_seat():
    sheet = played(Schedule([A, B], 2), range(5), lambda fixture, seat: seat, drop=1)
    report = compare(sheet, A, B, Question())
    assert (report.data["estimate"].value, report.data["games"]) == (0.5, 8)
    assert "Left out: 1 game " in report.notes[-1]


@pytest.mark.parametrize("pool", [[C, D], [A, C]])
def test_players_are_compared_through_common_opponents(pool):
    def strength(fixture, seat):
        luck = random.Random(fixture.seed * 4 + seat).random()
        return luck + 0.2 * (fixture.lineup[seat] == B)

    sheet = played(Schedule([A, B], 3, pool), range(40), strength)
    data = compare(sheet, A, B, Question("opponents")).data
    assert (data["verdict"], data["seeds"]) == ("better", 40)
    assert data["elo"].low > 0


def test_counters_from_the_store_are_averaged_over_the_seats_that_gave_them(tmp_path, monkeypatch):
    monkeypatch.setattr("onesrc.arena.compare.sheet.DECODED_AT_ONCE", 3)
    conditions, a, b = Conditions("toy", "place", 2, ""), Version("a", "1"), Version("b", "2")
    awkward = '}],[{"\\n'
    with open_store(tmp_path, pytest.fail) as store:
        run = store.begin_run("arena", conditions, [a, b], range(5), 10)
        for fixture in chain(*Schedule([a, b], 2).starts(range(5))):
            own = {"seed": fixture.seed} | ({awkward: fixture.seed} if fixture.seed > 2 else {})
            counters = [own if version == a else {} for version in fixture.lineup]
            result = Result([0, 1], [1, 0], ["AC"] * 2, [""] * 2, [1.0] * 2, counters, {})
            store.add(run, conditions, fixture, result, b"")
        sheet = Sheet(conditions, store.columns(conditions, [a.key]))
    assert sheet.counters(sheet.seats_of(a)) == {"seed": 2.0, awkward: 3.5}
    assert sheet.counters(sheet.seats_of(b)) == {}
