"""Infers the entry state and register counts of code that has no kernel descriptor."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from waitsim.sim.asm.reachable import FALLS_THROUGH, DecodedCode
from waitsim.sim.asm.statements import is_padding
from waitsim.sim.ir.dataflow import reachable, solve
from waitsim.sim.ir.records import A0, FLAT_SCRATCH, V0, Abi, Instruction, Kind

PRELOAD_ENTRY_BYTES = 256
_ENTRY_SGPRS = 19  # at most 16 user SGPRs, then three workgroup ids
_LAST_KERNARG_REGISTER = 8
_TRACKED = frozenset((*range(_ENTRY_SGPRS), V0))


class Trampoline(NamedTuple):
    """The code before a preloading kernel's real start, which serves firmware that does not preload."""

    entry: int  # the position where the real code starts
    loads: tuple[Instruction, ...]
    only_loads: bool  # it does nothing but load arguments and jump to `entry`
    dead: bool  # it traps or is all padding, as LLVM had it in early 2024


def find_trampoline(code: DecodedCode, start: int) -> Trampoline | None:
    address = code.addresses[start] + PRELOAD_ENTRY_BYTES
    head = range(start, min(code.spans[0].stop, start + PRELOAD_ENTRY_BYTES // 4 + 1))
    entry = next((position for position in head if code.addresses[position] == address), None)
    if entry is None:
        return None
    body = [position for position in range(start, entry) if not is_padding(code.instructions[position].text)]
    instructions = [code.instructions[position] for position in body]
    if instructions and instructions[-1].kind not in (Kind.JUMP, Kind.END):
        return None
    loads = tuple(instruction for instruction in instructions if instruction.opcode.startswith("s_load_"))
    only_loads = (
        bool(loads)
        and code.targets.get(body[-1]) == entry
        and all(instruction in loads or instruction.kind is Kind.WAIT for instruction in instructions[:-1])
    )
    return Trampoline(
        entry, loads, only_loads, all(instruction.kind is Kind.END for instruction in instructions)
    )


def used_registers(instructions: Sequence[Instruction]) -> tuple[int, int]:
    """The vector registers, AGPRs included, and the scalar registers that the code needs."""
    used: set[int] = set()
    for instruction in instructions:
        used.update(instruction.reads, instruction.writes)

    def count(first: int, stop: int) -> int:
        return max((register - first + 1 for register in used if first <= register < stop), default=0)

    vgprs, agprs = max(count(V0, A0), 1), count(A0, A0 + 256)
    return -(-vgprs // 4) * 4 + agprs if agprs else vgprs, count(0, FLAT_SCRATCH)


def _successors(instructions: Sequence[Instruction], index: int) -> list[int]:
    instruction = instructions[index]
    successors = [] if instruction.target is None else [instruction.target]
    if instruction.kind in FALLS_THROUGH and index + 1 < len(instructions):
        successors.append(index + 1)
    return successors


def without_unread_ids(abi: Abi, instructions: Sequence[Instruction], entry: int) -> Abi:
    """Compilers enable workgroup ids y and z that the code never reads, which a listing cannot show.

    Dropping them makes every form of a kernel the same, and tells which axes its grid has.
    """

    def if_read(register: int | None) -> int | None:
        def may_read(index: int) -> bool:
            instruction = instructions[index]
            goes_anywhere = instruction.target is None and instruction.kind in (Kind.JUMP, Kind.CALL)
            return register in instruction.reads or bool(instruction.doubt) or goes_anywhere

        def onward(index: int) -> list[int]:
            is_over = register in instructions[index].writes or may_read(index)
            return [] if is_over else _successors(instructions, index)

        return register if register is not None and any(map(may_read, reachable([entry], onward))) else None

    x, y, z = abi.workgroup_id_registers
    return dataclasses.replace(abi, workgroup_id_registers=(x, if_read(y), if_read(z)))


def _entry_reads(instructions: Sequence[Instruction], entry: int) -> list[tuple[Instruction, frozenset[int]]]:
    """The instructions that read a register's value on entry, each with those registers."""
    untouched = solve(
        {entry: _TRACKED},
        lambda index, registers: registers.difference(instructions[index].writes),
        lambda index: _successors(instructions, index),
        # Only what every path leaves alone: compilers read undefined registers on paths never taken.
        frozenset.intersection,
        priority=int,
    )
    found = ((instructions[k], untouched[k].intersection(instructions[k].reads)) for k in sorted(untouched))
    return [(instruction, registers) for instruction, registers in found if registers]


def infer_abi(
    instructions: Sequence[Instruction],
    entry: int,
    trampoline: Trampoline | None,
    is_whole_kernel: bool,
    arch: str,
) -> tuple[Abi, list[str]]:
    """The entry state, and its description for the report. A pasted loop is not a whole kernel."""
    reads = _entry_reads(instructions, entry)
    live = {register for _, registers in reads for register in registers}
    pointers = _pointers(reads)
    preload = _preload(trampoline.loads) if trampoline else None
    if preload:
        kernarg: int | None = preload.kernarg_register
    elif pointers:
        # The dispatch and queue pointers come before it, and preloaded pointers after it.
        last = _LAST_KERNARG_REGISTER if arch == "gfx90a" else 4
        kernarg = max((register for register in pointers if register <= last), default=min(pointers))
    else:
        kernarg = (4 if arch == "gfx90a" else 0) if is_whole_kernel else None
    ids: tuple[int | None, int | None, int | None] = (None, None, None)
    is_whole_kernel = is_whole_kernel or (
        bool(pointers)
        and any(instruction.kind is Kind.END and not instruction.expanded for instruction in instructions)
    )
    # With many more scalar registers set than ids, arguments are preloaded, and nothing tells which is which.
    if (
        kernarg is not None
        and is_whole_kernel
        and (preload or sum(kernarg + 2 <= register < V0 for register in live) <= 5)
    ):
        first = preload.preload_register + preload.preload_dwords if preload else _first_id(kernarg, live)
        ids = (
            first,
            first + 1 if first + 1 in live else None,
            first + 2 if first + 2 in live else None,
        )
    dispatch = 4 if arch == "gfx90a" else 0
    abi = Abi(
        kernarg_register=kernarg,
        dispatch_register=dispatch if kernarg is not None and kernarg > dispatch else None,
        preload_register=preload.preload_register if preload else 0,
        preload_dwords=preload.preload_dwords if preload else 0,
        preload_offset_bytes=preload.preload_offset_bytes if preload else 0,
        workgroup_id_registers=ids,
        workitem_dimensions=_workitem_dimensions(instructions, reads),
    )
    return abi, _describe(abi, live, is_whole_kernel)


def with_uniform_sgprs(abi: Abi, is_compiled: bool) -> Abi:
    """A listing of a whole kernel starts as the launch set it up. Pasted code may start anywhere.

    There, only the kernarg pointer and the ids straight after it are taken to be equal in all waves.
    """
    x, y, z = abi.workgroup_id_registers
    if is_compiled:
        count = _ENTRY_SGPRS if x is None else (z or y or x) + 1
    elif abi.kernarg_register is None:
        count = 0
    else:
        count = (
            (z or y or x) + 1 if x is not None and x == abi.kernarg_register + 2 else abi.kernarg_register + 2
        )
    return dataclasses.replace(abi, uniform_sgprs=count)


def _pointers(reads: Sequence[tuple[Instruction, frozenset[int]]]) -> set[int]:
    """The entry registers that scalar loads go through, or failing that, that are copied as a pair."""
    loaded, copied = set(), set()
    for instruction, registers in reads:
        if instruction.opcode.startswith("s_load_") and instruction.operands[1].register in registers:
            loaded.add(instruction.operands[1].register)
        elif instruction.opcode == "s_add_u32" and instruction.writes[0] == 0 and 0 in registers:
            loaded.add(0)  # Tensile steps the pointer past a header
        elif instruction.opcode == "s_mov_b64" and instruction.operands[1].register in registers:
            copied.add(instruction.operands[1].register)
    return {register for register in loaded or copied if register <= _LAST_KERNARG_REGISTER}


def _preload(loads: Sequence[Instruction]) -> Abi | None:
    """What a trampoline's loads amount to, if they copy one run of arguments to one run of registers."""
    placed = {
        register: (load.operands[1].register, load.access.offsets[0] + 4 * k)
        for load in loads
        if load.access and load.access.scalar_offset is None
        for k, register in enumerate(load.writes)
    }
    if not placed:
        return None
    first = min(placed)
    base, offset = placed[first]
    if placed != {first + k: (base, offset + 4 * k) for k in range(len(placed))}:
        return None
    return Abi(base, None, first, len(placed), offset)


def _first_id(kernarg: int, live: set[int]) -> int:
    """Workgroup ids follow the kernarg pointer, unless other user SGPRs lie between."""
    first = kernarg + 2
    later = [register for register in live if first <= register < _ENTRY_SGPRS]
    return first if not later or min(later) <= first + 1 else min(later)


def _workitem_dimensions(
    instructions: Sequence[Instruction], reads: Sequence[tuple[Instruction, frozenset[int]]]
) -> int:
    users = [instruction for instruction, registers in reads if V0 in registers]
    shifts = [user.operands[1] for user in users if user.opcode == "v_lshrrev_b32"]
    copies = {user.writes[0] for user in users if user.opcode == "v_mov_b32"}
    for instruction in instructions:
        if instruction.opcode == "v_bfe_u32":
            value, shift, width = instruction.operands[1:]
            if (value.register == V0 and instruction in users) or (
                value.register in copies and width.value == 10
            ):
                shifts.append(shift)
    return max((shift.value // 10 + 1 for shift in shifts if shift.value in (10, 20)), default=1)


def _describe(abi: Abi, live: set[int], is_whole_kernel: bool) -> list[str]:
    phrases = []
    if abi.kernarg_register is not None:
        phrases.append(f"kernarg pointer in s[{abi.kernarg_register}:{abi.kernarg_register + 1}]")
    if abi.preload_dwords:
        last = abi.preload_register + abi.preload_dwords - 1
        phrases.append(f"arguments preloaded in s[{abi.preload_register}:{last}]")
    if ids := [f"s{register}" for register in abi.workgroup_id_registers if register in live]:
        phrases.append(f"workgroup id in {', '.join(ids)}")
    if abi.workitem_dimensions > 1:
        phrases.append(f"{abi.workitem_dimensions} work-item dimensions, from the use of v0")
    elif V0 in live and not is_whole_kernel:
        phrases.append("v0 holds the work-item id")
    return phrases
