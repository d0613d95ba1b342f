"""95% intervals for a mean over tasks that come in personas. See docs/statistics.md."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, fsum, sqrt
from statistics import NormalDist, fmean

from multichannel_search.scoring.student import critical_t, two_sided_p

ALPHA = 0.05
POWER = 0.8
FEWEST_PERSONAS = 5
"""With fewer, their spread is too rough a guide, and publishing it would give their means away."""

_NOISE = 1e-12

Sample = Sequence[tuple[str, float]]
"""For each task, its persona and its value."""


@dataclass(frozen=True)
class Estimate:
    value: float
    ci_low: float
    ci_high: float

    def rounded(self, decimals: int, end_decimals: int = 2) -> "Estimate":
        """For publishing. The ends get fewer decimals, as exact ones would tell more of how the
        tasks' values are spread. Rounding never moves one past the value."""
        exact, low, high = (round(x, 6) for x in (self.value, self.ci_low, self.ci_high))
        value, step = round(self.value, decimals), 10.0**-end_decimals
        if low < min(exact, value):
            low = round(low - step * (round(low, end_decimals) >= value), end_decimals)
        else:
            low = value
        if high > max(exact, value):
            high = round(high + step * (round(high, end_decimals) <= value), end_decimals)
        else:
            high = value
        return Estimate(value, max(0.0, low), high)


@dataclass(frozen=True)
class Difference:
    difference: float
    ci_low: float
    ci_high: float
    p_value: float
    detectable_difference: float
    """The smallest true difference that a slate like this would show four times in five."""

    @property
    def is_clear(self) -> bool:
        return self.p_value < ALPHA

    @property
    def is_clear_drop(self) -> bool:
        return self.is_clear and self.difference < 0


def is_by_persona(personas: Sequence[str]) -> bool:
    return len(set(personas)) >= FEWEST_PERSONAS


def share(sample: Sample) -> Estimate:
    """For values from 0 to 1: Wilson's interval, at the sample size that their spread is worth."""
    mean, (error, df) = _mean(sample), standard_error(sample)
    if error:
        size, t = mean * (1 - mean) / error**2, critical_t(ALPHA, df)
    else:  # Equal values show no spread, so allow the most that values with this mean can have.
        size, t = len(sample), NormalDist().inv_cdf(1 - ALPHA / 2)
    pull = t * t / size
    middle = (mean + pull / 2) / (1 + pull)
    half = sqrt(pull * mean * (1 - mean) + pull * pull / 4) / (1 + pull)
    return Estimate(mean, min(mean, max(0.0, middle - half)), max(mean, min(1.0, middle + half)))


def amount(sample: Sample) -> Estimate:
    """For costs and counts, which have no upper limit: the t interval."""
    mean, (error, df) = _mean(sample), standard_error(sample)
    half = error and error * critical_t(ALPHA, df)
    return Estimate(mean, max(0.0, mean - half), mean + half)


def paired(differences: Sample) -> Difference:
    """For each task's difference between two shares: the t test."""
    mean, (error, df) = _mean(differences), standard_error(differences)
    if not error:
        return _unanimous(mean, len(differences))
    t = critical_t(ALPHA, df)
    return Difference(
        difference=mean,
        ci_low=max(-1.0, mean - t * error),
        ci_high=min(1.0, mean + t * error),
        p_value=two_sided_p(mean / error, df),
        detectable_difference=(t + critical_t(2 * (1 - POWER), df)) * error,
    )


def _unanimous(mean: float, tasks: int) -> Difference:
    """Every task gave the same difference, so the t test has no spread to go on: the sign test.

    A share of tasks too small to have been drawn could go as far the other way, or further on.
    """
    seen = (ALPHA / 2) ** (1 / tasks)
    size, sign = abs(mean) * (abs(mean) > _NOISE), copysign(1, mean)
    ends = (size * seen - (size or 1) * (1 - seen), size * seen + (1 - seen))
    low, high = sorted(sign * end for end in ends)
    return Difference(
        difference=mean,
        ci_low=low,
        ci_high=high,
        p_value=min(1.0, 2 * 0.5**tasks) if size else 1.0,
        detectable_difference=1 / seen - 1,
    )


def standard_error(sample: Sample) -> tuple[float, float]:
    """Of the mean, with its degrees of freedom. It is 0 only if all values are equal."""
    if is_by_persona([persona for persona, _ in sample]):
        groups = defaultdict(list)
        for persona, value in sample:
            groups[persona].append(value)
        if (found := _clustered(list(groups.values())))[0]:  # Else they are equal by chance.
            return found
    return _clustered([[value] for _, value in sample])


def _clustered(groups: list[list[float]]) -> tuple[float, float]:
    """The CR2 estimator, with Bell and McCaffrey's degrees of freedom.

    For groups of one size, it is the ordinary standard error of their means.
    """
    if len(groups) < 2:
        return 0.0, 0.0
    n = sum(map(len, groups))
    mean = fsum(map(fsum, groups)) / n
    weights = [len(group) / n for group in groups]
    residuals = [fsum(group) - len(group) * mean for group in groups]
    error = sqrt(fsum(r * r / (1 - w) for r, w in zip(residuals, weights, strict=True))) / n
    cross = [w * w / (1 - w) for w in weights]
    df = 1 / (fsum(w * w for w in weights) + fsum(cross) ** 2 - fsum(c * c for c in cross))
    return (error if error > _NOISE else 0.0), round(df, 9)


def _mean(sample: Sample) -> float:
    return fmean(value for _, value in sample)
