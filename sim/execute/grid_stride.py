"""How many trips of a loop each workgroup of a grid walk can skip. `stride.py` does the same for one wave.

If over three trips the registers and the operands of comparisons moved by equal steps, no trip differs before
an operand meets the other or wraps.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.execute.grid_values import Comparison, Numbers, Place
from waitsim.sim.ir.alu.expr import MASK32

LOGGED_TRIPS = 3
_FOREVER = 2**40


class LoggedTrip(NamedTuple):
    """The state at the end of a trip, and the comparisons made in it."""

    registers: dict[Place, Numbers]
    comparisons: list[Comparison]
    instructions: NDArray[np.float64]


def equal_trips(trips: Sequence[LoggedTrip]) -> NDArray[np.int64]:
    """For each workgroup, how many more go the same way as these; 0 if that cannot be told."""
    first, second, third = trips
    is_regular = third.instructions - second.instructions == second.instructions - first.instructions
    count = np.full(len(is_regular), _FOREVER)
    if len({(len(trip.comparisons), len(trip.registers)) for trip in trips}) > 1:
        return np.zeros_like(count)
    for place in third.registers:
        is_regular &= _is_linear(*(trip.registers[place] for trip in trips))
    for history in zip(*(trip.comparisons for trip in trips), strict=True):
        values, steps = [], []
        for operand in zip(*history, strict=True):
            is_regular &= _is_linear(*operand)
            value, step = operand[2].astype(np.int64), (operand[2] - operand[1]).view(np.int32).astype(int)
            count = np.minimum(count, _steps_within(np.where(step > 0, MASK32 - value, value), abs(step)))
            values.append(value)
            steps.append(step)
        gap, closing = values[1] - values[0], steps[0] - steps[1]
        to_meet = _steps_within(np.maximum(abs(gap) - 1, 0), abs(closing))
        count = np.minimum(count, np.where(gap * np.sign(closing) >= 0, to_meet, _FOREVER))
    return np.where(is_regular & (count < _FOREVER), count, 0)


def _is_linear(first: Numbers, second: Numbers, third: Numbers) -> NDArray[np.bool_]:
    is_linear: NDArray[np.bool_] = third - second == second - first
    return is_linear


def _steps_within(distance: NDArray[np.int64], step: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.where(step > 0, distance // np.maximum(step, 1), _FOREVER)
