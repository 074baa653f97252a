"""Seeded simulations of the error rates and the power that the docs state."""

import math

import numpy as np
import pytest

from onesrc.arena.compare import stats
from onesrc.arena.compare.conclusion import decide
from onesrc.arena.compare.games import Pairing
from onesrc.arena.compare.stats import ERROR_RATE, POWER, Sprt


def duels(rng, trials, seeds, share, lopsided=0.0):
    """B's share on each seed, from both seats. A lopsided start is won by the same seat twice."""
    fair = 0.5 + (share - 0.5) / (1 - lopsided)
    shares = rng.binomial(2, fair, (trials, seeds)) / 2
    return np.where(rng.random(shares.shape) < lopsided, 0.5, shares)


def rate_called(answers, trials):
    verdicts = (
        Pairing(None, "meetings", None, None, each).conclusion(ERROR_RATE) for each in trials
    )
    return np.mean([verdict.answer in answers for verdict in verdicts])


@pytest.fixture
def few_flips(monkeypatch):
    monkeypatch.setattr(stats, "SIGN_FLIPS", 399)  # The test is valid for any number of them.


@pytest.mark.usefixtures("few_flips")
@pytest.mark.parametrize(("seeds", "lopsided"), [(10, 0), (40, 0.6), (100, 0)])
def test_identical_players_are_rarely_called_different(seeds, lopsided):
    trials = duels(np.random.default_rng(seeds), 1000, seeds, 0.5, lopsided)
    assert rate_called(("better", "worse"), trials) <= ERROR_RATE


@pytest.mark.usefixtures("few_flips")
def test_identical_solvers_with_skewed_scores_are_rarely_called_different():
    a, b = np.random.default_rng(1).lognormal(0, 2, (2, 1000, 20))
    verdicts = [decide("mean", stats.mean_interval(g), 0, g, ERROR_RATE) for g in b - a]
    assert np.mean([verdict.answer != "undecided" for verdict in verdicts]) <= ERROR_RATE


@pytest.mark.long
def test_a_55_percent_edge_is_found_in_450_seeds():
    trials = duels(np.random.default_rng(55), 500, 450, 0.55)
    assert rate_called(("better",), trials) >= POWER


@pytest.mark.parametrize("lopsided", [0, 0.6])
def test_sprt_holds_both_error_rates_and_stops_early(lopsided):
    rng, sprt = np.random.default_rng(2), Sprt(0, stats.elo(0.55))
    for share, truth in (0.5, False), (0.55, True):
        states = [sprt.judge(each) for each in duels(rng, 2000, 2000, share, lopsided)]
        assert np.mean([state.accepted is truth for state in states]) >= 1 - ERROR_RATE
        assert np.mean([state.seeds for state in states]) < 320


def test_sprt_ends_between_deterministic_equals_and_not_on_one_win():
    assert Sprt(0, 20).judge([0.5] * 200).accepted is False
    assert Sprt(0, 20).judge([1.0]).accepted is None


def test_share_intervals_cover_the_truth():
    for seeds, share in (10, 0.9), (30, 0.55), (40, 0.98):
        intervals = map(stats.share_interval, duels(np.random.default_rng(3), 500, seeds, share))
        assert np.mean([low <= share <= high for _, low, high in intervals]) >= 1 - ERROR_RATE


def test_student_quantiles_agree_with_scipy():
    special = pytest.importorskip("scipy.special")
    for degrees in 1, 2, 5, 30, 1000, 1001, 10**5:
        for alpha in 0.4, 0.05, 0.001:
            expected = special.stdtrit(degrees, 1 - alpha / 2)
            assert stats.student_quantile(alpha, degrees) == pytest.approx(expected, rel=1e-4)


def test_intervals_agree_with_textbook_values():
    assert stats._wilson(81 / 263, 263, 1.96) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert stats.mean_interval([1, 2, 3]) == pytest.approx((2, -0.4841, 4.4841), abs=1e-4)
    assert stats.ratio_interval([2]) == (2, 0, math.inf)


@pytest.mark.parametrize(("wins", "losses"), [(6, 0), (14, 6), (330, 280)])
def test_sign_flips_agree_with_the_exact_sign_test(wins, losses):
    count = wins + losses
    exact = 2 * sum(math.comb(count, k) for k in range(losses + 1)) / 2**count
    assert stats.sign_flip_p([1] * wins + [-1] * losses + [0] * 9) == pytest.approx(exact, rel=0.1)


def test_ratings_recover_planted_strengths():
    rng, planted = np.random.default_rng(4), np.array([-150, 0, 150])
    first = rng.integers(3, size=6000)
    second = (first + 1) % 3
    points = rng.random(6000) < 1 / (1 + 10 ** ((planted[second] - planted[first]) / 400))
    fitted = stats.fit_ratings(np.arange(6000), first, second, points.astype(float), 3, 3)
    for truth, (_, low, high) in zip(planted, fitted, strict=True):
        assert low < truth < high < low + 40
