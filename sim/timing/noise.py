"""How far a prediction moves when the kernel changes in a way that should not matter.

Waves that compete for a unit can fall into another rhythm when one instruction is a turn late. So the kernel
is run again with one more `s_nop` in its hottest code. What the time moves, beyond the nop's own, is noise.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from waitsim.sim.ir.records import Kind
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.workload import Run

LEAST_NOISE_PERCENT = 1.0  # for what so few trials miss
# The trials keep the clock. It comes from a short run, in which a nop can move it if workgroups share the CU.
LEAST_NOISE_WITH_CLOCK_PERCENT = 2.0
_PLACES = (0.3, 0.8)  # of the nops, as shares of the instructions that a wave runs
_MARGIN = 1.5  # other places move the time further than the worse of those two
_COSTLY_INSTRUCTIONS = 60_000  # a run that simulates more gets one trial


def noise_percent(trial: Callable[[int | None], Run]) -> float:
    """`trial` makes a run with a nop after this instruction, or with none."""
    base = trial(None)
    hits = base.account.hits * [instruction.kind is Kind.COMPUTE for instruction in base.kernel.instructions]
    moves = [0.0]
    for place in (
        _PLACES[: 1 if base.simulated_instructions > _COSTLY_INSTRUCTIONS else None] if hits.any() else ()
    ):
        index = int(np.searchsorted(np.cumsum(hits), place * hits.sum()))
        change = trial(index).makespan_cycles / base.makespan_cycles - 1
        own = TURN_CYCLES * float(hits[index]) / base.cycles
        moves.append(max(-change, change - own))
    return round(max(100 * _MARGIN * max(moves), LEAST_NOISE_PERCENT), 2)


def is_tie(a: float, b: float, noise_a_percent: float, noise_b_percent: float) -> bool:
    """Whether two predicted times differ by less than the noise of either."""
    return math.isclose(a, b) or 100 * abs(a - b) < max(noise_a_percent, noise_b_percent) * min(a, b)
