"""Scratch memory at a constant offset, which is where compilers spill, taken as further vector registers."""

from __future__ import annotations

from waitsim.sim.ir.alu.expr import Assignment, register
from waitsim.sim.ir.records import REGISTER_COUNT, Instruction, Space

SLOTS = 1024  # dwords: as far as an immediate offset reaches


def moves(instruction: Instruction) -> tuple[Assignment, ...]:
    """What a spill or a reload copies; nothing for any other instruction."""
    access = instruction.access
    if (
        access is None
        or access.space is not Space.SCRATCH
        or access.address
        or access.base
        or not access.data
    ):
        return ()
    slot, misalignment = divmod(access.offsets[0], 4)
    if access.to_lds or misalignment or access.size_bytes < 4 or not 0 <= slot <= SLOTS - access.data.count:
        return ()
    pairs = enumerate(access.data.registers, REGISTER_COUNT + slot)
    return tuple(
        Assignment(a, register(b)) if access.writes else Assignment(b, register(a)) for a, b in pairs
    )
