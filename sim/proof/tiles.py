"""The two-dimensional shapes at which to prove a kernel whose workgroup is not stated.

A lower shape runs a subset of a taller one's lanes, so each width needs one proof. Shapes that the kernel was
not written for must be left out, and a bug can make the right shape look like one of those. So another shape
must fit the kernel exactly, and one is left out only if it is far from fitting.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import reduce
from operator import or_

from waitsim.base.shapes import Dim3
from waitsim.sim.proof.analysis import ProofAttempt
from waitsim.sim.proof.explore.footprints import LdsFootprint
from waitsim.sim.proof.records import Problem
from waitsim.sim.proof.shape_attempts import ShapeAttempts

_STEPS = 120_000  # for the explorations at all widths
_DIVISOR_STEPS = 200_000  # the widths that divide the size may take more, since `safe` needs them
# Of each side. If that much of a shape fits, its overrun may be an index that is off by a little.
_NEAR = 0.75


def proved_tiles(attempts: ShapeAttempts, size: int) -> list[Dim3]:
    """At each width, the tallest shape of up to `size` work-items that fits the LDS.

    The exact shape is first. It is empty unless all are proved. Widths that do not divide `size`, and narrow
    ones at which the full size does not fit, are tried only while the steps last.
    """

    def at(shape: Dim3) -> ProofAttempt:
        return attempts.until(shape, _is_misfit)

    full = sorted(((width, size // width, 1) for width in range(2, size) if size % width == 0), key=max)
    exact = next((shape for shape in full if attempts.steps < _DIVISOR_STEPS and _is_exact(at(shape))), None)
    if exact is None or any(not at(shape).fits_lds and at(_shrunk(shape)).fits_lds for shape in full):
        return []
    if _is_misfit(at((exact[1], exact[0], 1))):  # a swapped stride would look just like this
        return []
    required = [
        width
        for width in range(1, size + 1)
        if size % width == 0 and (width >= exact[0] or at((width, size // width, 1)).fits_lds)
    ]
    heights: dict[int, int] = {}  # by width
    for width in sorted(range(1, size + 1), key=lambda width: (width not in required, size % width > 0)):
        height = _tallest(attempts, width, size, heights, _DIVISOR_STEPS if width in required else _STEPS)
        attempt = at((width, height, 1)) if height else None
        if width not in required and (height is None or (attempt and _ran_out_of_steps(attempt))):
            break
        if height is None or (attempt and not (attempt.is_clean or _is_misfit(attempt))):
            return []
        heights[width] = height
    tiles = ((width, height, 1) for width, height in heights.items() if height)
    return [exact, *(shape for shape in tiles if shape != exact and at(shape).is_clean)]


def _shrunk(shape: Dim3) -> Dim3:
    width, height = (min(side - 1, math.ceil(_NEAR * side)) for side in shape[:2])
    return width, height, 1


def _tallest(
    attempts: ShapeAttempts, width: int, size: int, heights: Mapping[int, int], most_steps: int
) -> int | None:
    """The most rows that fit the LDS; 0 if none, or if it is one and a wider row covers it.

    What fits at one width fits at a smaller one, so `heights` bound it. None if the steps run out.
    """
    wider = max((height for other, height in heights.items() if other > width), default=0)
    most = min([size // width, *(height for other, height in heights.items() if other < width)])
    if most == wider == 1:
        return 0
    fits, too_many, trial = 0, most + 1, most
    while too_many - fits > 1:
        if attempts.steps > most_steps:
            return None
        if attempts.until((width, trial, 1), _is_misfit).fits_lds:
            fits = trial
        else:
            too_many = trial
        trial = wider if fits < wider < too_many else (fits + too_many) // 2
    return fits


def _is_exact(attempt: ProofAttempt) -> bool:
    """Whether it is proved, reads most of what it writes and no more, and has no replicated store."""
    reads, written = _reads_and_written(attempt)
    read = reduce(or_, (footprint.union for footprint in reads), 0)
    overlaps = any(finding.kind is Problem.REPLICATED_STORE for finding in attempt.findings)
    is_used = not read & ~written and read.bit_count() > written.bit_count() / 2
    return attempt.is_clean and not overlaps and is_used


def _ran_out_of_steps(attempt: ProofAttempt) -> bool:
    return not attempt.graph.complete and all(fault.kind is Problem.UNFOLLOWED for fault in attempt.faults)


def _is_misfit(attempt: ProofAttempt) -> bool:
    """Whether its rows overlap where they should lie side by side, as at a width that the kernel is not for.

    Then only stores conflict, and the first wave reads bytes that none writes, as it does with fewer rows.
    """
    if attempt.is_clean or not attempt.graph.complete or attempt.graph.doubts:
        return False
    if any(finding.kind is not Problem.LDS_WAW for finding in attempt.faults):
        return False
    reads, written = _reads_and_written(attempt)
    return any(read.by_wave[0] & ~written for read in reads if read.exact or read.has_one_address)


def _reads_and_written(attempt: ProofAttempt) -> tuple[list[LdsFootprint], int]:
    accesses, writers = attempt.graph.footprints(), attempt.finder.writers
    written = reduce(or_, (footprint.union for index, footprint in accesses if index in writers), 0)
    return [footprint for index, footprint in accesses if index not in writers], written
