"""The cycles that an LDS instruction spends in the banks.

An access runs in phases, and only the lanes of one phase can conflict. A phase takes as many cycles as the
most distinct dwords that it asks of one bank. The machine file has the phases.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

import numpy as np

from waitsim.sim.execute.values import to_lanes
from waitsim.sim.ir.alu.vector_rules import mask_lanes
from waitsim.sim.ir.records import Access
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine


class Phases(NamedTuple):
    of_lane: tuple[int, ...]
    banks: int
    dwords: int  # for each lane


def phases_of(access: Access, machine: Machine) -> Phases:
    dwords, table = -(-access.size_bytes // 4), machine.table("lds_phases")
    kind, paired = "write" if access.writes else "read", "2" * (len(access.offsets) > 1)
    wide = table.get(f"{kind}{paired}_b{32 * dwords}_on_64_banks") if machine.lds_banks == 64 else None
    quads = (wide or table[f"{kind}_b{32 * dwords}"])["quads"]
    return Phases(tuple(quads[lane // 4] for lane in range(WAVE_SIZE)), 64 if wide else 32, dwords)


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
