"""The cycles that an LDS instruction spends in the banks.

An access runs in phases, and only the lanes of one phase can conflict. A phase takes as many cycles as the
most distinct dwords that it asks of one bank. The phases are public measurements, listed in docs/model.md.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

import numpy as np

from waitsim.sim.execute.values import to_lanes
from waitsim.sim.ir.alu.vector_rules import mask_lanes
from waitsim.sim.ir.records import WAVE_SIZE, Access


class Phases(NamedTuple):
    of_lane: tuple[int, ...]
    banks: int
    dwords: int  # for each lane


def _runs(lanes: int) -> tuple[int, ...]:
    return tuple(lane // lanes for lane in range(WAVE_SIZE))


def _by_quads(*phase_of_quad: int) -> tuple[int, ...]:
    """From the phase of each four lanes of the lower half; the upper half repeats it in phases of its own."""
    return tuple(
        phase_of_quad[lane % 32 // 4] + lane // 32 * (max(phase_of_quad) + 1) for lane in range(WAVE_SIZE)
    )


_WIDE_READ_32_BANKS = _by_quads(0, 1, 2, 3, 1, 0, 3, 2)
_WIDE_READ_64_BANKS = _by_quads(0, 1, 1, 0, 1, 0, 0, 1)


def phases_of(access: Access, banks: int) -> Phases:
    dwords = -(-access.size_bytes // 4)
    if access.writes:
        return Phases(_runs({1: 32, 2: 16}.get(dwords, 8)), 32, dwords)
    if banks == 64 and dwords != 3 and (dwords == 1 or len(access.offsets) == 1):
        return Phases(_WIDE_READ_64_BANKS if dwords == 4 else _runs(WAVE_SIZE // dwords), 64, dwords)
    return Phases(_WIDE_READ_32_BANKS if dwords > 2 else _runs(32 // dwords), 32, dwords)


def least_cycles(phases: Phases) -> int:
    return max(phases.of_lane) + 1


@functools.lru_cache(maxsize=4096)
def conflict_cycles(phases: Phases, misalignment: int, pattern: bytes | None, lanes: int) -> int:
    """The extra cycles of one access. Moving all lanes by whole dwords only renames the banks."""
    active = mask_lanes(lanes)
    first = to_lanes((misalignment, pattern, 0, 0))[active].astype(np.int64) >> 2
    phase = np.array(phases.of_lane)[active]
    asked = np.unique((phase << 32 | first)[:, None] + np.arange(phases.dwords))
    cells = (asked >> 32) * phases.banks + asked % phases.banks
    per_bank = np.bincount(cells, minlength=least_cycles(phases) * phases.banks).reshape(-1, phases.banks)
    return int(np.maximum(per_bank.max(axis=1) - 1, 0).sum())
