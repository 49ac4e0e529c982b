"""Fits a memory profile's four numbers to measured waves."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from waitsim.base.arrays import Floats
from waitsim.base.progress import Progress, silent
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.validation import holdout, score
from waitsim.validation.sampling import sample
from waitsim.validation.score import Measurement

# The cost of a fit is the sum of squares of three kinds of misfit, each over what counts as large.
_LIFETIME_SCALE = 0.085  # the logarithm of predicted over measured; one kernel's workgroups differ as much
_LIFETIME_SLACK = 0.018  # beyond this, a misfit of the lifetime soon outweighs everything else
_ROWS_SCALE = 0.3  # the distance between the square roots of the rows' shares
# A number's usual move from the start, as a logarithm. Bandwidth is a share of a known peak, while latency
# under load varies severalfold, so latency gets the blame for a stall that either could explain.
_DRIFT_SCALES = {"bandwidth_share": 0.1}
_DRIFT_SCALE = 0.7
_WIDTHS = (0.8, 0.5, 0.3, 0.2, 0.1, 0.05)  # of the probes of each round, in such moves
_STRIDES = (1.0, 0.5)
_LONGEST_STEP = 1.5
_FARTHEST = 4.0
_EDGE = 0.02  # keeps a fraction of 0 or 1 a finite way off


@dataclass(frozen=True, eq=False)
class Case:
    """A capture to fit to."""

    mark: str
    subject: Subject  # perhaps a sample of the capture
    measured: Measurement
    sample_bias: float  # the whole replay's mean lifetime over that of a quick run of `subject`

    @classmethod
    def of(cls, mark: str, subject: Subject, run: Run, measured: Measurement) -> Case:
        """`run` is the subject's whole replay, and `measured` has lifetimes."""
        part = sample(subject)
        return cls(mark, part, measured, run.cycles / part.run(quick=True).cycles)

    def misfit(self, profile: Profile) -> Floats:
        assert self.measured.cycles is not None
        run = self.subject.run(profile=profile, quick=True)
        lifetime = math.log(run.cycles * self.sample_bias / self.measured.cycles)
        excess = max(abs(lifetime) / _LIFETIME_SLACK - 1, 0)
        predicted = score.shares(score.predicted_rows(self.measured, run.account))
        rows = np.sqrt(predicted) - np.sqrt(score.shares(self.measured.row_cycles))
        return np.append(rows / _ROWS_SCALE, lifetime / _LIFETIME_SCALE + math.copysign(excess, lifetime))


def fit_profile(cases: Sequence[Case], start: Profile, progress: Progress = silent) -> Profile:
    """The profile near `start` that best explains the lifetimes and rows. The same input gives the same fit.

    The model has steps and plateaus, so slopes come from wide probes that narrow round by round. They give
    a Gauss-Newton step, and whichever point did best so far is kept.
    """
    search = _Fit(cases, start)
    axes = np.eye(len(start.values()))
    for number, width in enumerate(_WIDTHS, 1):
        progress(f"fitting, round {number} of {len(_WIDTHS)}")
        centre, misfit = search.best, search.best_misfit
        rises = [search.visit(centre + width * axis) - search.visit(centre - width * axis) for axis in axes]
        step = -np.linalg.lstsq(np.array(rises).T / (2 * width), misfit)[0]
        step /= max(np.abs(step).max() / _LONGEST_STEP, 1)
        for stride in _STRIDES:
            search.visit(centre + stride * step)
    source = holdout.fit_source((case.mark for case in cases), start)
    return _moved(start, search.best, source)


class _Fit:
    def __init__(self, cases: Sequence[Case], start: Profile) -> None:
        self._cases, self._start = cases, start
        self.best: Floats = np.zeros(len(start.values()))
        self.best_misfit = self._misfit(self.best)

    def visit(self, point: Floats) -> Floats:
        misfit = self._misfit(point)
        if np.square(misfit).sum() < np.square(self.best_misfit).sum():
            self.best, self.best_misfit = point, misfit
        return misfit

    def _misfit(self, point: Floats) -> Floats:
        profile = _moved(self._start, point)
        weight = len(self._cases) ** -0.5
        return np.concatenate([point, *(weight * case.misfit(profile) for case in self._cases)])


def _moved(start: Profile, point: Floats, source: str = "") -> Profile:
    """Scales each value, or a fraction's odds. The sinh keeps the prior's penalty on a large step small."""
    values: dict[str, float] = {}
    for (key, field), place in zip(start.number_fields().items(), point.tolist(), strict=True):
        move = _DRIFT_SCALES.get(key, _DRIFT_SCALE) * math.sinh(min(max(place, -_FARTHEST), _FARTHEST))
        (low, high), value = field.metadata["range"], getattr(start, key)
        if move and high == 1:
            odds = max(value, _EDGE) / max(1 - value, _EDGE) * math.exp(move)
            value = round(odds / (1 + odds), 3)
        elif move:
            value = min(max(round(value * math.exp(move), 0 if field.type == "int" else 3), low), high)
        values[key] = value
    values["miss_latency_cycles"] = max(values["miss_latency_cycles"], values["hit_latency_cycles"])
    return dataclasses.replace(start.with_values(values, "fitted", source), hits_from=start.hits_from)
