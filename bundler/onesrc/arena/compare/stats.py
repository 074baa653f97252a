"""Intervals and tests for paired results.

The unit of evidence is the seed. The games of one seed share a start, so they are not independent;
they are averaged into one *share*, the fraction of the available points that a player took.

Only numpy is used: importing scipy.stats alone would take most of the time that `compare` has.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

ERROR_RATE = 0.05
POWER = 0.8
SIGN_FLIPS = 19_999
MOST_FLIPPED = 500  # Beyond this many differences, the normal limit stands in for the flips.


class Interval(NamedTuple):
    """An estimate and its confidence limits, which are infinite where the data set none."""

    value: float
    low: float
    high: float


def student_quantile(alpha: float, degrees: int) -> float:
    """Return t such that Student's variable lies outside ±t with probability `alpha`."""
    if degrees > 1000:
        z = NormalDist().inv_cdf(1 - alpha / 2)
        return z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
    # With t = sqrt(degrees) * tan(angle), the density is proportional to cos(angle)^(degrees - 1).
    angles = np.linspace(0, min(math.pi / 2, 12 / math.sqrt(degrees)), 4097)
    density = np.cos(angles) ** (degrees - 1)
    area = np.cumsum(density) - (density + density[0]) / 2
    return math.sqrt(degrees) * math.tan(np.interp(1 - alpha, area / area[-1], angles))


def mean_interval(values: ArrayLike, alpha: float = ERROR_RATE) -> Interval:
    """Student's interval for the mean of one or more independent values."""
    sample = np.asarray(values, dtype=float)
    mean = float(sample.mean())
    if sample.size < 2:
        return Interval(mean, -math.inf, math.inf)
    error = float(sample.std(ddof=1)) / math.sqrt(sample.size)
    margin = student_quantile(alpha, sample.size - 1) * error
    return Interval(mean, mean - margin, mean + margin)


def score_interval(scores: ArrayLike, alpha: float = ERROR_RATE) -> Interval:
    """`mean_interval`, which stops at 0 if no score lies beyond it."""
    sample = np.asarray(scores, dtype=float)
    mean, low, high = mean_interval(sample, alpha)
    if sample.min() >= 0:
        return Interval(mean, max(low, 0.0), high)
    return Interval(mean, low, min(high, 0.0) if sample.max() <= 0 else high)


def ratio_interval(ratios: ArrayLike, alpha: float = ERROR_RATE) -> Interval:
    """The geometric mean of positive ratios, with Student's interval on their logarithms."""
    with np.errstate(over="ignore"):
        return Interval(*np.exp(mean_interval(np.log(ratios), alpha)).tolist())


def share_interval(shares: ArrayLike, alpha: float = ERROR_RATE) -> Interval:
    """The mean of one share in [0, 1] per seed, with Wilson's interval at the effective count.

    The effective count is the number of coin flips that would be as precise. One imagined seed won
    and one lost enter the variance, so that a clean sweep does not look certain.
    """
    sample = np.asarray(shares, dtype=float)
    mean = float(sample.mean())
    if sample.size < 2:
        return Interval(mean, 0.0, 1.0)
    padded = np.append(sample, (0.0, 1.0))
    centre = float(padded.mean())
    flips = sample.size * centre * (1 - centre) / float(padded.var())
    return _wilson(mean, flips, student_quantile(alpha, sample.size - 1))


def _wilson(rate: float, count: float, z: float) -> Interval:
    pull = z * z / count
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * (max(rate * (1 - rate), 0) + pull / 4)) / (1 + pull)
    low = 0.0 if rate <= 0 else centre - margin
    return Interval(rate, low, 1.0 if rate >= 1 else centre + margin)


def sign_flip_p(gains: ArrayLike) -> float:
    """The two-sided p-value of paired differences, by flipping their signs at random.

    Between identical players each difference is as likely to have the other sign, so this holds
    its error rate for any distribution of scores, however skewed or full of ties.
    """
    moved = np.asarray(gains, dtype=float)
    moved = moved[moved != 0]
    if moved.size == 0:
        return 1.0
    moved = moved / np.abs(moved).max()
    total = abs(float(moved.sum()))
    if moved.size > MOST_FLIPPED:
        half_step = float(np.abs(moved).min())  # The continuity correction, for games.
        return min(1.0, math.erfc((total - half_step) / math.sqrt(2 * float(moved @ moved))))
    # Eight signs are flipped per random byte, by looking up that block's 256 possible sums.
    blocks = np.append(moved, np.zeros(-moved.size % 8)).reshape(-1, 8)
    signs = 2.0 * (np.arange(256) >> np.arange(8)[:, None] & 1) - 1
    draws = np.random.default_rng(0).integers(256, size=(len(blocks), SIGN_FLIPS), dtype=np.uint8)
    totals = sum(sums.take(draw) for sums, draw in zip(blocks @ signs, draws, strict=True))
    return (1 + int((np.abs(totals) >= total - 1e-9).sum())) / (1 + SIGN_FLIPS)


def seeds_needed(gains: ArrayLike, alpha: float = ERROR_RATE) -> int | None:
    """How many seeds would find the mean gain seen here, with probability POWER, if it is real."""
    sample = np.asarray(gains, dtype=float)
    if sample.size < 2 or abs(sample.mean()) <= 1e-9 * np.abs(sample).max():
        return None
    z = NormalDist().inv_cdf(1 - alpha / 2) + NormalDist().inv_cdf(POWER)
    return math.ceil(z**2 * float(np.mean(sample**2) / sample.mean() ** 2))


def elo(share: float) -> float:
    """The rating difference at which `share` of the points is expected."""
    if not 0 < share < 1:
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))


def expected_share(rating_difference: float) -> float:
    return 1 / (1 + math.pow(10, -rating_difference / 400))


class SprtState(NamedTuple):
    accepted: bool | None  # True: the gain is `elo1` or more. False: `elo0` or less. None: go on.
    llr: float
    seeds: int  # How many seeds the decision used.


@dataclass(frozen=True)
class Sprt:
    """A sequential test of `elo0` against `elo1`; either mistake has probability at most `alpha`.

    This is the generalised test used for chess engines: the variance of a seed's share is not
    assumed but fitted under each hypothesis, so draws and lopsided starts shorten the test.
    """

    elo0: float
    elo1: float
    alpha: float = ERROR_RATE

    @property
    def bound(self) -> float:
        return -math.log(self.alpha)

    def judge(self, shares: ArrayLike) -> SprtState:
        """Read the shares in the order of their seeds, up to the first decision."""
        sample = np.asarray(shares, dtype=float)
        if sample.size == 0:
            return SprtState(None, 0.0, 0)
        # Each sum of squares starts with an imagined win and loss, which steady the first seeds.
        squares0, squares1 = (
            0.5 + np.cumsum((sample - expected_share(rating)) ** 2)
            for rating in (self.elo0, self.elo1)
        )
        llr = np.arange(1, sample.size + 1) / 2 * np.log(squares0 / squares1)
        decided = np.flatnonzero(np.abs(llr) >= self.bound)
        if decided.size == 0:
            return SprtState(None, float(llr[-1]), sample.size)
        first = int(decided[0])
        return SprtState(bool(llr[first] > 0), float(llr[first]), first + 1)


def fit_ratings(
    seed: NDArray[np.intp],
    first: NDArray[np.intp],
    second: NDArray[np.intp],
    points: Floats,
    players: int,
    rated: int,
    alpha: float = ERROR_RATE,
) -> list[Interval]:
    """Bradley-Terry ratings in Elo, from meetings in which `first` took `points`.

    All four arrays have one entry per meeting; seeds and players are numbered from 0. The first
    `rated` players' ratings average 0. Everybody is given one draw against an average player, which
    keeps an unbeaten rating finite. The error is the larger of the model's own and the one seen
    between seeds.
    """
    pair = first * players + second
    met = np.bincount(pair, minlength=players**2).reshape(players, players)
    met = met + met.T
    taken = np.bincount(first, points, players) + np.bincount(second, 1 - points, players)
    strength = np.zeros(players)
    for _ in range(100):
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        anchored = 1 / (1 + np.exp(-strength))
        slope = taken - (met * expected).sum(axis=1) + 0.5 - anchored
        weights = met * expected * (1 - expected)
        curvature = np.diag(weights.sum(axis=1) + anchored * (1 - anchored)) - weights
        step = np.linalg.solve(curvature, slope)
        strength += step / max(1.0, float(np.abs(step).max()))
        if np.abs(step).max() < 1e-9:
            break
    surprise = points - expected[first, second]
    cells = (int(seed.max(initial=0)) + 1) * players
    by_seed = (
        np.bincount(seed * players + first, surprise, cells)
        - np.bincount(seed * players + second, surprise, cells)
    ).reshape(-1, players)
    influence = (np.eye(players) - (np.arange(players) < rated) / rated) @ np.linalg.inv(curvature)
    variance = np.maximum(
        *(np.diag(influence @ spread @ influence.T) for spread in (curvature, by_seed.T @ by_seed))
    )
    scale = 400 / math.log(10)
    ratings = (strength - strength[:rated].mean()) * scale
    margins = NormalDist().inv_cdf(1 - alpha / 2) * np.sqrt(variance) * scale
    return [Interval(*map(float, (r, r - m, r + m))) for r, m in zip(ratings, margins, strict=True)]
