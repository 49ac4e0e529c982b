"""The registers of a wave when it starts (LLVM's AMDGPUUsage, "Initial Kernel Execution State")."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.records import Abi
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.counters import WAVE_SIZE


@dataclass(frozen=True)
class Entry:
    """Every register that is not named here, M0 included, starts unknown."""

    v0: NDArray[np.uint32]  # x | y << 10 | z << 20 for each lane
    exec_mask: int  # 64 bits: the lanes that exist
    kernarg_register: int | None  # the first of the two that point at the arguments
    preloaded: dict[int, int]  # register: the offset of the argument dword that it holds
    workgroup_ids: dict[int, int]  # register: 0, 1 or 2 for x, y or z


def entry_of(abi: Abi, launch: Launch, wave: int) -> Entry:
    """The start of wave number `wave` of a workgroup."""
    width, height, _ = launch.workgroup
    flat = np.arange(WAVE_SIZE, dtype=np.uint32) + WAVE_SIZE * wave
    ids = (flat % width, flat // width % height, flat // (width * height))
    v0 = np.zeros(WAVE_SIZE, dtype=np.uint32)
    for axis in range(abi.workitem_dimensions):
        v0 |= ids[axis] << 10 * axis
    lanes = min(WAVE_SIZE, math.prod(launch.workgroup) - WAVE_SIZE * wave)
    return Entry(
        v0,
        (1 << lanes) - 1,
        abi.kernarg_register,
        {abi.preload_register + k: abi.preload_offset_bytes + 4 * k for k in range(abi.preload_dwords)},
        {each: axis for axis, each in enumerate(abi.workgroup_id_registers) if each is not None},
    )


def dispatch_packet(launch: Launch) -> dict[int, int]:
    """The known dwords, by offset, of the HSA packet that `Abi.dispatch_register` points at."""
    x, y, z = launch.workgroup
    dwords = {4: x | y << 16, 8: z}
    if launch.grid is not None:
        dwords |= {12 + 4 * k: launch.grid[k] * launch.workgroup[k] & 0xFFFFFFFF for k in range(3)}
    return dwords
