"""Which pointer each global access is based on, where that is the same on every path.

A pointer is followed by its high half, through copies, masks and the addition of offsets. Anything else, such
as a loaded pointer, a field of a struct or a choice between two, has no known base and may point anywhere.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from waitsim.sim.ir.alu.expr import Expr, Op
from waitsim.sim.ir.alu.semantics import lower
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import EXEC, V0, Access, Instruction, Kernel, Space
from waitsim.sim.ir.slicing import under_full_exec


class Segment(Enum):
    KERNARG = auto()
    DISPATCH = auto()  # the HSA packet
    SCRATCH = auto()  # gfx90a reaches it through a buffer descriptor
    ARGUMENT = auto()  # what a pointer argument points at


class Base(NamedTuple):
    segment: Segment
    offset: int | None = None  # of the pointer argument; for KERNARG, of the bytes that are read, if known


class _Held(NamedTuple):
    base: Base  # KERNARG with an offset stands for the low half of such an address
    in_every_lane: bool = True  # else only in the lanes that are active now


_State = dict[int, _Held]


def address_bases(cfg: ControlFlowGraph) -> dict[int, Base]:
    """By instruction index. Without a descriptor, they rest on the inferred entry state."""
    kernel, code, full_exec = cfg.kernel, cfg.instructions, under_full_exec(cfg)
    by_copy: dict[tuple[int, Block], Base | None] = {}

    def transfer(block: Block, on_entry: _State) -> _State:
        held = dict(on_entry)
        for index in block.indices:
            instruction, results = code[index], {}
            if (access := instruction.access) is not None:
                base = by_copy[index, block] = _base_of(access, held)
                results = _loaded(kernel, instruction, base)
            elif not held.keys().isdisjoint(instruction.reads):
                results = {part.register: _evaluate(part.value, held) for part in lower(instruction)}
            for register in instruction.writes:
                before = held.pop(register, None)
                if (result := results.get(register)) is not None:
                    held[register] = _Held(
                        result, register < V0 or index in full_exec or before == _Held(result)
                    )
            if EXEC in instruction.writes or EXEC + 1 in instruction.writes:
                held = {register: value for register, value in held.items() if value.in_every_lane}
        return held

    def join(old: _State, new: _State) -> _State:
        return {
            register: _Held(value.base, value.in_every_lane and new[register].in_every_lane)
            for register, value in old.items()
            if register in new and new[register].base == value.base
        }

    solve({cfg.entry: _entry(kernel)}, transfer, lambda block: block.successors, join, lambda b: b.order)
    found: dict[int, Base | None] = {}
    for (index, _), base in by_copy.items():
        found[index] = base if found.get(index, base) == base else None
    return {index: base for index, base in found.items() if base is not None}


def _entry(kernel: Kernel) -> _State:
    abi, bases = kernel.abi, {}
    for k in range(abi.preload_dwords):
        bases[abi.preload_register + k] = _pointer_at(kernel, abi.preload_offset_bytes + 4 * k)
    if abi.dispatch_register is not None:
        bases[abi.dispatch_register + 1] = Base(Segment.DISPATCH)
    if abi.kernarg_register is not None:
        bases[abi.kernarg_register] = Base(Segment.KERNARG, 0)
        bases[abi.kernarg_register + 1] = Base(Segment.KERNARG)
        # Only the private segment's descriptor takes up s[0:3] ahead of these two.
        if kernel.arch == "gfx90a" and abi.kernarg_register >= 4 and abi.dispatch_register != 0:
            bases[1] = Base(Segment.SCRATCH)
    return {register: _Held(base) for register, base in bases.items() if base is not None}


def _pointer_at(kernel: Kernel, offset: int) -> Base | None:
    """The pointer argument whose high half is this dword. Without metadata, any aligned pair may be one."""
    is_pointer = (
        any(arg.offset == offset - 4 and arg.value_kind == "global_buffer" for arg in kernel.arguments)
        if kernel.arguments
        else offset % 8 == 4
    )
    return Base(Segment.ARGUMENT, offset - 4) if is_pointer else None


def _base_of(access: Access, held: _State) -> Base | None:
    pointer = access.base or access.address
    if pointer is None or pointer.count < 2 or access.space in (Space.LDS, Space.SCRATCH):
        return None
    high, low = held.get(pointer.register + 1), held.get(pointer.register)
    if high is None or _is_low_half(high.base):
        return None
    is_fixed = access.address is None and access.scalar_offset is None
    if high.base.segment is Segment.KERNARG and is_fixed and low and _is_low_half(low.base):
        return Base(Segment.KERNARG, (low.base.offset or 0) + access.offsets[0])
    return high.base


def _is_low_half(base: Base) -> bool:
    return base.segment is Segment.KERNARG and base.offset is not None


def _loaded(kernel: Kernel, load: Instruction, base: Base | None) -> dict[int, Base | None]:
    if base is None or base.segment is not Segment.KERNARG or base.offset is None:
        return {}
    return {register: _pointer_at(kernel, base.offset + 4 * k) for k, register in enumerate(load.writes)}


def _evaluate(value: Expr, held: _State) -> Base | None:
    if value.op is Op.REGISTER:
        return held[value.number].base if value.number in held else None
    if value.op is Op.FIRST_LANE:
        return _evaluate(value.args[0], held)
    if value.op is Op.SELECT:
        first, second = (_evaluate(choice, held) for choice in value.args[1:])
        return first if first == second else None
    if value.op not in (Op.ADD, Op.OR, Op.AND):
        return None
    left, right = (_evaluate(operand, held) for operand in value.args)
    base, other = (left, value.args[1]) if right is None else (right, value.args[0])
    if base is None or (left and right):
        return None
    is_constant = other.op is Op.CONSTANT
    if _is_low_half(base):
        is_offset = is_constant and value.op is Op.ADD and other.number < 2**16
        return Base(Segment.KERNARG, (base.offset or 0) + other.number) if is_offset else None
    # Any other mask may be one half of a choice between two pointers.
    return base if value.op is Op.ADD or (is_constant and (value.op is Op.OR or other.number)) else None
