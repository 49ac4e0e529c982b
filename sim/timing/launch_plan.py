"""Deals a grid's workgroups out to the CUs, and picks the CUs to simulate.

The first is the busiest, whose time is the launch's. A second one runs what the first is not typical of.
"""

from __future__ import annotations

import dataclasses
import heapq
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats
from waitsim.base.shapes import Dim3
from waitsim.sim.execute.grid import GridWalk
from waitsim.sim.execute.path import Path
from waitsim.sim.execute.typical import id_in
from waitsim.sim.target.machine import Machine
from waitsim.sim.timing.schedule import CuSchedule, Placement

Paths = tuple[Path, ...]

_SAME_LENGTH = 0.01  # of the longest
_SLIGHT_SPREAD, _MANY_ROUNDS = 0.15, 16  # lengths so close even out over so many rounds
_MOST_DEALT = 32_768  # a larger grid is dealt out in miniature
_MOST_KINDS = 8  # lengths that the busiest CU's workgroups are rounded to
_WIDEST_GAP = 0.4  # between the lengths that are simulated, as a share of the longest
_START_INSTRUCTIONS = 100  # what starting a workgroup costs, in the time of a wave's instructions


@dataclass(frozen=True, eq=False)
class LaunchPlan:
    schedules: tuple[CuSchedule, ...]
    # If workgroups differ: the length of each that is scheduled, and those of a fair sample of the launch.
    length_of: Mapping[Dim3 | None, float] = field(default_factory=dict)
    lengths: Floats | None = None
    is_whole_launch: bool = False

    def shares(self, placements: Sequence[Placement], stands_for: Sequence[float]) -> Floats:
        """The part of the launch that each simulated workgroup stands for, so that the work adds up."""
        weights = np.array([placement.share for placement in placements]) * stands_for
        if self.lengths is not None:
            own = [self.length_of[placement.workgroup_id] for placement in placements]
            kinds, kind_of = np.unique(own, return_inverse=True)
            # A workgroup counts for the next shorter and the next longer one, in proportion.
            masses = np.array([np.interp(self.lengths, kinds, unit).sum() for unit in np.eye(len(kinds))])
            weights *= (masses / np.bincount(kind_of, weights))[kind_of]
        shares: Floats = weights / weights.sum()
        return shares


def are_unequal(walk: GridWalk) -> bool:
    return bool(np.ptp(walk.instructions) > _SAME_LENGTH * walk.instructions.max())


def _bandwidth_factor(size: int, number: int, workgroups: int, resident: int, cus: int) -> float:
    """For a CU that holds `size` workgroups in round `number`, while the others may hold fewer."""
    return max(size * cus / max(workgroups - number * resident * cus, size), 1)


def replay_plan(traced: Sequence[CuSchedule], workgroups: int | None, cus: int) -> LaunchPlan:
    """For a capture's CUs, in a launch of so many workgroups if that is known."""

    def with_factor(placement: Placement, resident: int) -> Placement:
        if workgroups is None:
            return placement
        number = min(placement.traced_round, (workgroups - 1) // (resident * cus))
        size = min(resident, -(-workgroups // cus) - number * resident)
        factor = _bandwidth_factor(size, number, workgroups, resident, cus)
        return dataclasses.replace(placement, bandwidth_factor=factor)

    return LaunchPlan(
        tuple(
            dataclasses.replace(cu, placements=tuple(with_factor(p, cu.resident) for p in cu.placements))
            for cu in traced
        )
    )


def equal_plan(samples: Sequence[Paths], workgroups: int, resident: int, cus: int) -> LaunchPlan:
    """For workgroups that follow `samples` in turn, and so take the CUs in turn."""
    each = -(-workgroups // cus)
    with_last = (workgroups - (each - 1) * cus) / cus  # the share of the CUs that get that many

    def schedule(count: int, share: float, last_share: float) -> CuSchedule:
        rounds = -(-count // resident)

        def round_of(number: int) -> list[Placement]:
            size = min(resident, count - number * resident)
            factor = _bandwidth_factor(size, number, workgroups, resident, cus)
            return [Placement(is_first_round=not number, bandwidth_factor=factor, share=share)] * size

        head, tail = round_of(0), round_of(rounds - 1) if rounds > 1 else []
        later = Placement(share=share)
        last = tail or head
        last[-1] = dataclasses.replace(last[-1], share=last_share)
        if tail == [later]:
            tail = []
        between = count - len(head) - len(tail)
        placements = (*head, *[later] * min(between, len(samples)), *tail)
        paths = tuple(itertools.islice(itertools.cycle(samples), len(placements)))
        return CuSchedule(placements, paths, resident, range(len(head), len(placements) - len(tail)), between)

    # With few workgroups on a CU, one more slows the others down.
    if resident > 1 and 1 < each <= 2 * resident and with_last < 1:
        schedules = schedule(each, with_last, with_last), schedule(each - 1, 1 - with_last, 1 - with_last)
        return LaunchPlan(schedules, is_whole_launch=True)
    return LaunchPlan((schedule(each, 1, with_last if each > 1 else 1),), is_whole_launch=True)


def unequal_plan(
    walk: GridWalk, grid: Dim3, paths_of: Callable[[Dim3], Paths], resident: int, machine: Machine
) -> LaunchPlan:
    lengths = _lengths_in_order(walk, grid)
    starts, ends, cu_of = _deal(lengths + _START_INSTRUCTIONS, resident, machine)
    # Workgroups that share a CU share its units, so both its work and its last end count.
    last_ends = np.zeros(machine.cus)
    np.maximum.at(last_ends, cu_of, ends)
    busiest = np.argmax(last_ends + np.bincount(cu_of, ends - starts, machine.cus) / resident)
    own = np.flatnonzero(cu_of == busiest)
    kinds = _rounded(lengths[own])
    first_round = resident * machine.cus
    length_of: dict[Dim3 | None, float] = {}

    def id_with(length: float) -> Dim3:
        alike = np.flatnonzero(walk.instructions == length)
        return id_in(grid, int(walk.ids[alike[len(alike) // 2]]))

    if len(own) >= _MANY_ROUNDS * resident and (mean := _evened_out(lengths, lengths[own])) is not None:
        return equal_plan([paths_of(id_with(mean))], math.prod(grid), resident, machine.cus)

    def placed(length: float, is_first_round: bool, factor: float) -> tuple[Placement, Paths]:
        workgroup_id = id_with(length)
        length_of[workgroup_id] = length
        return Placement((), (), is_first_round, factor, workgroup_id), paths_of(workgroup_id)

    def bandwidth_factor(number: int) -> float:
        if starts[number] < starts.max() - np.ptp(ends - starts) - ends[number] + starts[number]:
            return 1.0
        together = np.maximum(np.minimum(ends, ends[number]) - np.maximum(starts, starts[number]), 0)
        return max(round(float(machine.cus * together[own].sum() / together.sum()), 1), 1.0)

    factors = [1.0] * max(len(own) - 3 * resident, 0) + [bandwidth_factor(n) for n in own[-3 * resident :]]
    listed = [placed(*parts) for parts in zip(kinds, (own < first_round).tolist(), factors, strict=True)]
    middle = range(min(resident, len(own)), max(len(own) - 3 * resident, min(resident, len(own))))
    scale = math.prod(grid) / len(lengths)
    count = len(middle) + (round(len(own) * (scale - 1)) if middle else 0)
    placements, paths = zip(*listed, strict=True)
    schedules = [CuSchedule(placements, paths, resident, middle, count)]

    if missing := _uncovered(kinds[: middle.start] + kinds[middle.stop :], lengths):
        missing += [float(np.quantile(lengths, 0.5, method="nearest"))] * (resident - len(missing))
        others = [placed(length, len(lengths) <= first_round, factors[0]) for length in missing]
        placements, paths = zip(*others, strict=True)
        schedules.append(CuSchedule(placements, paths, resident))
    return LaunchPlan(tuple(schedules), length_of, lengths, is_whole_launch=True)


def _evened_out(lengths: Floats, of_busiest_cu: Floats) -> float | None:
    """A length that is the mean of both, if they differ only slightly, as by a division in a loop."""
    nearest = float(lengths[np.abs(lengths - lengths.mean()).argmin()])
    is_mean = all(abs(some.mean() - nearest) <= _SAME_LENGTH * nearest for some in (lengths, of_busiest_cu))
    return nearest if is_mean and np.ptp(lengths) <= _SLIGHT_SPREAD * lengths.max() else None


def _lengths_in_order(walk: GridWalk, grid: Dim3) -> Floats:
    """Of every workgroup, or of the launch in miniature.

    Beyond those that were walked, they repeat by row or plane if the later samples agree with that, and
    else each is like the nearest sample.
    """
    size, leading = math.prod(grid), walk.instructions[: walk.leading]
    if size == walk.leading:
        return leading
    count = min(size, _MOST_DEALT)
    for period in (grid[0] * grid[1], grid[0], *(2**power for power in range(1, 13))):
        if period <= walk.leading and np.array_equal(leading[walk.ids % period], walk.instructions):
            return leading[np.arange(count) % period]
    # Neighbours in a row often differ in length, so the miniature keeps runs of them together.
    run = 64
    numbers = np.arange(count)
    ids = (numbers // run * (size / count)).astype(np.int64) * run + numbers % run
    nearest = np.searchsorted(walk.ids, ids).clip(max=len(walk.ids) - 1)
    return walk.instructions.take(nearest)


def _deal(durations: Floats, resident: int, machine: Machine) -> tuple[Floats, Floats, NDArray[np.int64]]:
    """Each workgroup's start, end and CU. They go to the XCDs in turn, and there to the first free place."""
    xcds = math.gcd(machine.xcds, machine.cus)
    free = [
        [(0.0, place, cu) for place in range(resident) for cu in range(x, machine.cus, xcds)]
        for x in range(xcds)
    ]
    dealt = []
    for duration, places in zip(durations.tolist(), itertools.cycle(free), strict=False):
        start, place, cu = places[0]
        heapq.heapreplace(places, (start + duration, place, cu))
        dealt.append((start, cu))
    starts, cus = np.array(dealt).T
    return starts, starts + durations, cus.astype(np.int64)


def _rounded(lengths: Floats) -> list[float]:
    """To a few of their own values. What rounding takes from one workgroup, it gives to the one before."""
    kinds = np.unique(lengths)
    if len(kinds) > _MOST_KINDS:
        kinds = np.unique(
            kinds[np.abs(kinds - np.linspace(kinds[0], kinds[-1], _MOST_KINDS)[:, None]).argmin(1)]
        )
    rounded, owed = [], 0.0
    for length in lengths[::-1].tolist():
        rounded.append(float(kinds[np.abs(kinds - length - owed).argmin()]))
        owed += length - rounded[-1]
    return rounded[::-1]


def _uncovered(simulated: Sequence[float], lengths: Floats) -> list[float]:
    """The lengths to add, so that each of the launch's lies between two that are not far apart."""
    kinds, covered = np.unique(lengths), set(simulated)
    covered |= {float(kinds[0]), float(kinds[-1])}
    for low, high in itertools.pairwise(sorted(covered)):
        between = kinds[(low < kinds) & (kinds < high)]
        if high - low > _WIDEST_GAP * kinds[-1] and len(between):
            covered.add(float(between[len(between) // 2]))
    return sorted(covered - set(simulated), reverse=True)
