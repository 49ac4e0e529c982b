"""Guesses which of a kernel's pointer arguments each global access goes through."""

from __future__ import annotations

import re
from collections.abc import Iterable

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.ir.slicing import address_registers

# A set of pointers has a bit for each; the empty set means that they are not known.
ARGUMENTS = 1  # the pointer to the arguments themselves
_Held = dict[int, int]  # by register, the pointers that it may come from
_SCALES = re.compile(r"[sv]_(mul|lshl(rev)?_b|lshr|ashr|cmp)")


def pointers_of(cfg: ControlFlowGraph) -> dict[int, int]:
    """By instruction index, the pointers that an access's address may come from."""
    kernel, found = cfg.kernel, {}
    abi = kernel.abi
    start = {
        abi.preload_register + k: _pointer_at(kernel, abi.preload_offset_bytes + 4 * k)
        for k in range(abi.preload_dwords)
    }
    if abi.kernarg_register is not None:
        start |= dict.fromkeys((abi.kernarg_register, abi.kernarg_register + 1), ARGUMENTS)

    def transfer(block: Block, on_entry: _Held) -> _Held:
        held = dict(on_entry)
        for index in block.indices:
            instruction, source = cfg.instructions[index], 0
            for register in _inputs(kernel, instruction):
                source |= held.get(register, 0)
            if (access := instruction.access) is not None:
                found[index] = source if source == ARGUMENTS else source & ~ARGUMENTS
            for k, register in enumerate(instruction.writes):
                if access is None:
                    held[register] = source
                else:
                    held[register] = _pointer_at(kernel, access.offsets[0] + 4 * k) * (source == ARGUMENTS)
        return held

    solve({cfg.entry: start}, transfer, lambda block: block.successors, _union)
    return found


def _union(old: _Held, new: _Held) -> _Held:
    return old | {register: bits | old.get(register, 0) for register, bits in new.items() if bits}


def _pointer_at(kernel: Kernel, offset: int) -> int:
    if kernel.arguments:
        pointers = (
            argument.offset for argument in kernel.arguments if argument.value_kind == "global_buffer"
        )
        return sum(2 << k for k, first in enumerate(pointers) if first <= offset < first + 8)
    # Without metadata, a pointer is known by its high half, which reaches an address's high half unscaled.
    return 2 << offset // 8 if offset % 8 == 4 and 0 < offset < 4096 else 0


def _inputs(kernel: Kernel, instruction: Instruction) -> Iterable[int]:
    access = instruction.access
    if kernel.arguments:
        return instruction.reads if access is None else address_registers(instruction)
    if access is None:
        return () if _SCALES.match(instruction.opcode) else instruction.reads
    wide = [operand for operand in (access.base, access.address) if operand is not None and operand.count > 1]
    return [operand.register + 1 for operand in wide[:1]]
