"""Which traced waves form a workgroup, and whose place each workgroup took.

A trace records neither. This is the only code of a replay that sees a time: it asks which waves began
together, and otherwise only which of two moments came first.
"""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from waitsim.sim.cu.engine import Placement
from waitsim.sim.machines.machine import SIMDS, TURN_CYCLES
from waitsim.traces.records import Wave

_TOGETHER_TICKS = 16  # successive waves of a workgroup begin within this many steps of the trace's clock
_MOST_WAVES = 16

Workgroup = tuple[Wave, ...]


def by_cu(waves: Sequence[Wave]) -> list[list[Wave]]:
    """The waves of each traced CU, in the order in which they began."""
    ordered = sorted(waves, key=lambda wave: (wave.engine, wave.cu, wave.begin, wave.slot))
    return [list(each) for _, each in itertools.groupby(ordered, key=lambda wave: (wave.engine, wave.cu))]


def _bursts(waves: Sequence[Wave]) -> list[list[Wave]]:
    tick = max(math.gcd(*(wave.begin - waves[0].begin for wave in waves)), TURN_CYCLES)
    # Where all waves begin far apart, the common step of their begins says nothing of the clock.
    tick = min(tick, max(math.gcd(tick, *(wave.end - wave.begin for wave in waves)), TURN_CYCLES))
    bursts = [[waves[0]]]
    for earlier, wave in itertools.pairwise(waves):
        if wave.begin - earlier.begin > _TOGETHER_TICKS * tick:
            bursts.append([])
        bursts[-1].append(wave)
    return bursts


def infer_size(cus: Sequence[Sequence[Wave]]) -> int:
    """The waves of a workgroup: how many most often began together. Two workgroups can, so ties go low."""
    sizes = Counter(min(len(burst), _MOST_WAVES) for waves in cus for burst in _bursts(waves))
    return max(sizes, key=lambda size: (sizes[size], -size))


def group(waves: Sequence[Wave], size: int) -> list[Workgroup]:
    """One CU's waves as workgroups of `size`, or of fewer where some were not traced."""
    groups: list[list[Wave]] = []
    most_on_a_simd = -(-size // SIMDS)
    for wave in waves:
        last = groups[-1] if groups else []
        is_full = len(last) == size or (
            size % SIMDS == 0
            and sum(w.simd == wave.simd for w in last) == most_on_a_simd
            and len(waves) % size != 0
        )
        if not last or is_full or all(each.end <= wave.begin for each in last):
            groups.append([])
        groups[-1].append(wave)
    return [tuple(each) for each in groups]


def place(workgroups: Sequence[Workgroup]) -> tuple[tuple[Placement, ...], int]:
    """Where each workgroup ran and what it followed, and the most that were resident at one time."""
    placements, resident = [], 1
    occupant: dict[tuple[int, int], int] = {}
    unreplaced: dict[range, Workgroup] = {}
    count = 0
    for waves in workgroups:
        after = {occupant[wave.simd, wave.slot] for wave in waves if (wave.simd, wave.slot) in occupant}
        ended = [numbers for numbers, old in unreplaced.items() if all(w.end <= waves[0].begin for w in old)]
        replaced = next((numbers for numbers in unreplaced if after & set(numbers)), None)
        if replaced is None and ended:  # it got other slots, but had to wait for LDS or registers
            replaced = ended[0]
        if replaced is not None:
            after |= set(replaced) if replaced in ended else set()
            del unreplaced[replaced]
        placements.append(Placement(tuple(wave.simd % SIMDS for wave in waves), tuple(sorted(after))))
        occupant |= {(wave.simd, wave.slot): count + k for k, wave in enumerate(waves)}
        unreplaced[range(count, count + len(waves))] = waves
        resident = max(resident, len(unreplaced))
        count += len(waves)
    return tuple(placements), resident
