"""Finds the few instructions that feed a branch or an address, so that only those are evaluated."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from waitsim.sim.ir import spills
from waitsim.sim.ir.alu.expr import Assignment, Op
from waitsim.sim.ir.alu.semantics import branch_taken, lower
from waitsim.sim.ir.cfg import Flow
from waitsim.sim.ir.records import EXEC, M0, V0, Instruction, Kind, Space, Unit

Roots = Callable[[Instruction], Iterable[int]]
_EXEC_BITS = 3 << EXEC
_SCALAR_BITS = (1 << V0) - 1


def branch_inputs(instruction: Instruction) -> Iterable[int]:
    return branch_taken(instruction).registers() if instruction.kind is Kind.BRANCH else ()


def address_inputs(instruction: Instruction) -> Iterable[int]:
    access = instruction.access
    if access is None or access.space is Space.CROSS_LANE:
        return ()
    operands = (access.address, access.base, access.scalar_offset)
    implicit = [each for each in instruction.reads if each in (M0, EXEC, EXEC + 1)]
    return [each for operand in operands if operand for each in operand.registers] + implicit


def _bits(registers: Iterable[int]) -> int:
    return sum(1 << each for each in set(registers))


def _under_full_exec(flow: Flow) -> list[bool]:
    """For each instruction, whether it seems to lie outside every `if` that narrows EXEC."""
    full, depth = [], 0
    for instruction in flow.kernel.instructions:
        full.append(depth == 0)
        if EXEC in instruction.writes:
            if instruction.opcode == "s_or_b64":
                depth = max(depth - 1, 0)
            elif instruction.opcode == "s_mov_b64":
                depth = int(instruction.operands[1].value != -1)
            else:
                depth = depth + 1 if instruction.opcode == "s_and_saveexec_b64" else max(depth, 1)
    return full


def slice_for(flow: Flow, roots: Roots) -> dict[int, list[Assignment]]:
    """By instruction index, the assignments that the registers named by `roots` can depend on."""
    code = flow.kernel.instructions
    needs = [_bits(roots(each)) for each in code]
    writes = [_bits(each.writes) or _bits(move.register for move in spills.moves(each)) for each in code]
    full_exec = _under_full_exec(flow)
    lowered: dict[int, list[tuple[Assignment, int]]] = {}
    wanted: dict[int, int] = {}
    live_in = dict.fromkeys(flow.blocks, 0)
    continuations = [block.stop for block in flow.blocks.values() if block.last.kind is Kind.CALL]
    changed = True
    while changed:
        changed = False
        for block in reversed(flow.blocks.values()):
            onward = continuations if block.last.kind is Kind.RETURN else block.successors
            live = 0 if block.last.target is None else live_in.get(block.last.target, 0)
            for successor in onward:
                live |= live_in.get(successor, 0)
            for index in range(block.stop - 1, block.start - 1, -1):
                if used := live & writes[index]:
                    wanted[index] = used
                    if index not in lowered:
                        lowered[index] = _with_inputs(code[index])
                    # Under a partial EXEC the other lanes keep what an earlier instruction wrote.
                    live &= ~(used if full_exec[index] else used & _SCALAR_BITS)
                    for assignment, inputs in lowered[index]:
                        live |= inputs if used >> assignment.register & 1 else 0
                live |= needs[index]
            changed |= live != live_in[block.start]
            live_in[block.start] = live
    return {
        index: [each for each, _ in lowered[index] if used >> each.register & 1]
        for index, used in sorted(wanted.items())
    }


def _with_inputs(instruction: Instruction) -> list[tuple[Assignment, int]]:
    loads = _bits(address_inputs(instruction)) if instruction.unit is Unit.SMEM else 0
    if instruction.opcode == "ds_bpermute_b32":
        loads = _bits(instruction.reads)
    return [
        (each, loads | _bits(each.value.registers()) | (_EXEC_BITS if _is_masked(each) else 0))
        for each in spills.moves(instruction) or lower(instruction)
    ]


def _is_masked(assignment: Assignment) -> bool:
    return assignment.register >= V0 and assignment.value.op is not Op.UNKNOWN
