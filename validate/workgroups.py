"""Which traced waves form a workgroup, which a trace records only from ROCm 7.14.

This and `recording.place` are the only code of a replay that sees a time. They ask which waves began
together, and otherwise only which of two moments came first.
"""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from waitsim.sim.target.machine import SIMDS, TURN_CYCLES
from waitsim.traces.records import Wave

_TOGETHER_TICKS = 16  # successive waves of a workgroup begin within this many steps of the trace's clock
_MOST_WAVES = 16
_NEXT_SIMD = {0: 2, 2: 1, 1: 3, 3: 0}  # as the hardware hands out a workgroup's waves

Workgroup = tuple[Wave, ...]


def by_cu(waves: Sequence[Wave]) -> list[list[Wave]]:
    """The waves of each traced CU, in the order in which they began."""
    ordered = sorted(waves, key=lambda wave: (wave.engine, wave.cu, wave.begin, wave.slot, wave.simd))
    return [
        list(cu_waves) for _, cu_waves in itertools.groupby(ordered, key=lambda wave: (wave.engine, wave.cu))
    ]


def _bursts(waves: Sequence[Wave]) -> list[list[Wave]]:
    # The clock's step is read from the times, so their unit does not matter.
    moments = [moment - waves[0].begin for wave in waves for moment in (wave.begin, wave.end)]
    tick = max(math.gcd(*moments), TURN_CYCLES)
    bursts = [[waves[0]]]
    for earlier, wave in itertools.pairwise(waves):
        if wave.begin - earlier.begin > _TOGETHER_TICKS * tick or wave.begin >= earlier.end:
            bursts.append([])
        bursts[-1].append(wave)
    return bursts


def infer_size(cus: Sequence[Sequence[Wave]]) -> int:
    """The waves of a workgroup: how many most often began together.

    Two workgroups can begin together, and a wave's file can be missing. So of sizes that are as frequent,
    the smallest wins if the others are its multiples, and else the largest.
    """
    counts = Counter(min(len(burst), _MOST_WAVES) for waves in cus for burst in _bursts(waves))
    sizes = [size for size in counts if counts[size] == max(counts.values())]
    return min(sizes) if math.gcd(*sizes) == min(sizes) else max(sizes)


def group(waves: Sequence[Wave], size: int) -> list[Workgroup]:
    """One CU's waves as workgroups of `size`, or of fewer where some were not traced.

    A recorded workgroup id keeps waves apart, but cannot join them alone: a later workgroup can reuse it.
    """
    by_id: dict[int | None, list[Wave]] = defaultdict(list)
    for wave in waves:
        by_id[wave.order.workgroup_id if wave.order else None].append(wave)
    position = {wave: index for index, wave in enumerate(waves)}
    groups = [workgroup for own in by_id.values() for workgroup in _group_in_order(own, size)]
    return sorted(groups, key=lambda workgroup: min(position[wave] for wave in workgroup))


def _group_in_order(waves: Sequence[Wave], size: int) -> list[Workgroup]:
    lacks_waves = len(waves) % size != 0 or len({wave.simd for wave in waves}) < min(size, SIMDS)
    most_on_a_simd = -(-size // SIMDS) if lacks_waves else size
    groups: list[list[Wave]] = []
    for wave in waves:
        last = groups[-1] if groups else []
        is_full = len(last) == size or sum(other.simd == wave.simd for other in last) == most_on_a_simd
        if is_full or all(other.end <= wave.begin for other in last):
            groups.append([])
        groups[-1].append(wave)
    return [_in_launch_order(workgroup) for workgroup in groups]


def _in_launch_order(waves: list[Wave]) -> Workgroup:
    """A wave's place gives its work-items. Where two begin in one tick, the SIMDs' order settles it."""
    for first in (wave for wave in waves if wave.begin == waves[0].begin):
        ordered, rest = [first], [wave for wave in waves if wave is not first]
        while following := [wave for wave in rest if wave.simd == _NEXT_SIMD.get(ordered[-1].simd)]:
            ordered.append(following[0])
            rest.remove(following[0])
        if [wave.begin for wave in ordered] == [wave.begin for wave in waves]:
            return tuple(ordered)
    return tuple(waves)
