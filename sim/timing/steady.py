"""Tells when a CU has reached a steady state, from which its further time may be extrapolated."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

_COMPARED = 4  # earlier measurements


@dataclass(frozen=True)
class Effort:
    """How much a run simulates, in instructions, before it extrapolates."""

    budget: int

    @property
    def whole(self) -> float:
        """A run of no more is simulated to its end."""
        return 1.5 * self.budget

    @property
    def least(self) -> float:
        """For one measurement of the pace."""
        return self.budget / 4

    @property
    def most(self) -> float:
        """After these, the mean pace is taken although it still varies."""
        return 1.25 * self.budget

    @property
    def spent(self) -> float:
        """From here on, measurements are as short as they can be, and earlier ones are used again."""
        return 3 * self.budget

    @property
    def tolerance(self) -> float:
        """Between two successive measurements of a steady pace."""
        return math.sqrt(8 / self.budget)


class Mark(NamedTuple):
    """The CU at the start of a trip, or of a batch of workgroups. All three count from its first wave."""

    cycles: float  # skipped ones included
    progress: float  # instructions, skipped ones included
    simulated: int  # instructions


def pace(start: Mark, end: Mark) -> float:
    """Cycles for each instruction."""
    return (end.cycles - start.cycles) / max(end.progress - start.progress, 1)


def steady_since(marks: Sequence[Mark], period: int, least_shift: int, effort: Effort) -> int | None:
    """The mark from which the pace up to the last one is typical of what follows; None if it is too early.

    The last whole periods are compared with as many that end earlier, by up to `least_shift` marks or more.
    Several are, because two can agree by chance.
    """
    last = len(marks) - 1
    span = period * max(last // (2 * period), 1)
    shift = min(span, last - span)
    if shift < least_shift:
        return None
    spent, is_short = marks[last].simulated - marks[0].simulated, marks[last].simulated > effort.spent
    ends = {last - shift * step // _COMPARED for step in range(_COMPARED + 1)}
    paces = [pace(marks[end - span], marks[end]) for end in ends]
    if max(paces) - min(paces) <= effort.tolerance * min(paces) * shift / span:
        return last - span - shift // period * period if is_short or spent >= effort.least else None
    if spent >= (effort.least if is_short else effort.most):
        return last - max(3 * last // (4 * period), 1) * period
    return None
