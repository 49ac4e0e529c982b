"""How far a prediction moves when the kernel changes in a way that should not matter.

Waves that compete for a unit can fall into another rhythm when one instruction is a turn late. So the kernel
is run again with a few `s_nop`s in its hottest code. What the time moves, beyond their own, is noise.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from waitsim.sim.ir.records import Kind
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.workload import Run

LEAST_NOISE_PERCENT = 1.0  # added for what so few trials miss
# The trials keep the clock. It comes from a short run, in which a nop can move it if workgroups share the CU.
CLOCK_NOISE_PERCENT = 1.0
_NOPS = 4  # in one trial, evenly spaced. One alone often falls into a stall, and then shows nothing.
_OFFSETS = (0.3, 0.8)  # of each trial's nops, as shares of their spacing
_COSTLY_INSTRUCTIONS = 60_000  # a run that simulates more gets one trial


def noise_percent(trial: Callable[[tuple[int, ...]], Run]) -> float:
    """`trial` makes a run with a nop after each of these instructions."""
    base = trial(())
    hits = base.account.hits * [instruction.kind is Kind.COMPUTE for instruction in base.kernel.instructions]
    if not hits.any():
        return LEAST_NOISE_PERCENT
    moves = [0.0]
    for offset in _OFFSETS[: 1 if base.simulated_instructions > _COSTLY_INSTRUCTIONS else None]:
        shares = (np.arange(_NOPS) + offset) / _NOPS
        delayed = np.unique(np.searchsorted(np.cumsum(hits), shares * hits.sum()))
        change = trial(tuple(delayed.tolist())).makespan_cycles / base.makespan_cycles - 1
        own = TURN_CYCLES * float(hits[delayed].sum()) / base.cycles
        moves.append(max(-change, change - own))
    return round(LEAST_NOISE_PERCENT + 100 * max(moves), 2)


def is_tie(a: float, b: float, noise_a_percent: float, noise_b_percent: float) -> bool:
    """Whether two predicted times differ by less than the noise of either."""
    return math.isclose(a, b) or 100 * abs(a - b) < max(noise_a_percent, noise_b_percent) * min(a, b)
